#pragma once

#include "compilers/project/target.h"
#include "tests/app/ide.h"

#include <QtTest>

namespace aula8::test {

/// The window with a program from tests/data/inspectors/, and the things that a user does with inspectors.
class Inspection : public Ide {
public:
    /// Both wait until the program has run for `frames`.
    void run(const QString& target, const QString& sample, int frames = 30);
    void run(const QString& target, const QString& source, const Files& files, int frames = 30);

    /// "main.c:12", for the first line that has `mark`.
    QString lineWith(const QByteArray& mark) const;
    /// "main.c:12", for the editor's cursor.
    QString cursorLine() const;
    /// With plain spaces.
    QString notes(const QString& label) const { return textOf(label).simplified(); }

    /// In the picture's pixels.
    void clickPixel(int x, int y);
    void hoverPixel(int x, int y);
    /// Follows the link that has that text.
    void follow(const QString& label, const QString& text);
    void fillIn(const QString& field, const QString& text);
    void choose(const QString& comboBox, const QString& text);
    /// Holds a key of the machine for that many frames.
    void hold(Qt::Key key, int frames);

private:
    QPoint widgetPoint(int x, int y) const;

    QString m_source;
    QByteArray m_text;
};

} // namespace aula8::test

#define WAIT_FOR_TEXT(ide, label, text)                                                                                \
    QTRY_VERIFY2_WITH_TIMEOUT((ide).notes(label).contains(text), qPrintable((ide).notes(label)), 8'000)

#define SKIP_WITHOUT_COMPILER(id)                                                                                      \
    if (!aula8::target(id).isInstalled(aula8::Setup::load()))                                                          \
    QSKIP(qPrintable("The compiler for " + QString(id) + " is not installed."))
