#pragma once

#include "compilers/build/build_job.h"
#include "compilers/toolchains/sdcc/object_file.h"

namespace aula8::sdcc {

constexpr QLatin1StringView runtimeFolder("aula8/runtime/");

/// Our runtime and SDCC's C library. The z80.lib that SDCC ships expects arguments in registers and uses IY, so it
/// serves only as an index: the modules that a program needs are compiled from their sources, once, and cached.
class Library {
public:
    /// `compiler` is the command for a C file, up to its output and input.
    Library(BuildJob& job, Files runtime, QStringList compiler);

    /// crt0, the program's objects, and every module that those need. Names that nothing defines are left to the
    /// caller.
    QList<ObjectFile> complete(const QList<ObjectFile>& program);

private:
    /// Empty where there is none.
    QString sourceDefining(const QString& symbol);
    QString stockSourceDefining(const QString& symbol);
    ObjectFile compile(const QString& source);

    BuildJob& m_job;
    Files m_runtime;
    Files m_headers;
    QStringList m_compiler;
    QMap<QString, QString> m_runtimeSources; ///< By the symbols that they define.
    QByteArray m_stockIndex;
};

/// Where an SDCC keeps its headers and libraries.
QString dataFolderOf(const QString& program);

} // namespace aula8::sdcc
