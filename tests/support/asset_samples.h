#pragma once

#include "compilers/support/files.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>

namespace aula8::test {

/// A small program with art in many formats and layouts. The first file holds the art.
inline Files assetSamples(const QString& targetId) {
    static const QMap<QString, QString> folders{
        {"zx-basic", "zx-basic"}, {"cpc-sdcc", "cpc"}, {"c64-ca65", "c64-asm"}, {"c64-cc65", "c64-c"}};
    return readFolder(AULA8_SOURCE_DIR "/tests/data/assets/" + folders.value(targetId, "zx-c"));
}

/// What matches in a tutorial, a match to a line; nothing without the tutorials.
inline QByteArray tutorialExcerpts(const QString& name, const QString& pattern) {
    const QString path = tutorialsFolder() + '/' + name;
    const QString text = QFile::exists(path) ? QString::fromUtf8(readFile(path)) : QString();
    QByteArray found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found += match.captured().toUtf8() + '\n';
    return found;
}

inline Files racingTutorialArt() {
    const QByteArray header = tutorialExcerpts(
        "racing-z88dk.txt", R"(^#define A\w+_CIRCUITO.*|^(char|short|int) [\w *]+\[\w*\] = \{(?! 8, 8)[^;]+;)");
    const QByteArray drawing = tutorialExcerpts("racing-z88dk.txt", R"(^if \(circuito\[i\][^;]+;)");
    return header.isEmpty() ? Files()
                            : Files{{"coches.h", header}, {"juego.c", "void main(void) {\n" + drawing + "}\n"}};
}

inline Files walkerTutorialArt() {
    const QByteArray header = tutorialExcerpts("walker-cpc.txt", R"((?s)^/\*\s+;G.*?^\};)");
    return header.isEmpty() ? Files() : Files{{"Nick.h", header}};
}

} // namespace aula8::test
