#pragma once

#include "compilers/build/build.h"
#include "compilers/debuginfo/expression.h"

#include <QtTest>

namespace aula8::test {

/// Builds files that are not on disk. With no `sources`, the one called main.* is the source.
BuildResult buildFiles(const QString& target, const Files& files, const QStringList& sources = {},
                       const Setup& setup = {});

/// A line for each diagnostic.
QString messagesOf(const BuildResult& result);

/// From tests/data/.
QByteArray sample(const QString& name);

/// A built program, started on a 48K Spectrum.
class SpectrumRun {
public:
    explicit SpectrumRun(const BuildResult& result);

    /// `keys` is a list such as "150-900:q", in frames from the program's start.
    void run(int frames, std::string_view keys = {});
    QString print(const QString& expression) const;
    QByteArray memory(int address, int size) const;
    QByteArray screen() const { return memory(0x4000, 6912); }
    /// The eight bytes of a character cell, top row first.
    QByteArray cell(int row, int column) const;
    bool pixel(int x, int y) const;

private:
    DebugInfo m_info;
    std::unique_ptr<Machine> m_machine;
    int m_frame = 0;
};

} // namespace aula8::test

#define SKIP_UNLESS_INSTALLED(targetId)                                                                                \
    if (!aula8::target(targetId).isInstalled({}))                                                                      \
    QSKIP(qPrintable("The compiler for " + QString(targetId) + " is not installed."))

#define VERIFY_BUILT(result) QVERIFY2((result).succeeded(), qPrintable(aula8::test::messagesOf(result)))
