#pragma once

#include "compilers/build/build.h"

#include <QRegularExpression>

namespace aula8::test {

/// A wrong program from tests/data/coach/, for one target. docs/coach.md describes the files.
struct CoachSample {
    QString title;
    QString rule;
    QString says;
    BuildRequest request;
};

inline QList<CoachSample> coachSamples(const QString& file, const QStringList& usualTargets = {}) {
    static const QRegularExpression entry(R"(^=== (\S+)(?: on (.+?))?(?: says (.+))?\n((?:(?!===|---).*\n)*))"
                                          R"((?:--- (.+)\n((?:(?!===).*\n)*))?)",
                                          QRegularExpression::MultilineOption);
    static const QMap<QString, QString> sourceNames{{"zx-basic", "main.bas"}, {"c64-ca65", "main.s"}};
    const QString text = QString::fromUtf8(readFile(AULA8_SOURCE_DIR "/tests/data/coach/" + file));
    QList<CoachSample> samples;
    for (const QRegularExpressionMatch& match : entry.globalMatch(text))
        for (const QString& target : match.hasCaptured(2) ? match.captured(2).split(' ') : usualTargets) {
            const QString source = sourceNames.value(target, "main.c");
            BuildRequest request{target, {source}, {{source, match.captured(4).toUtf8()}}};
            if (match.hasCaptured(5)) {
                request.sources << match.captured(5);
                request.files[match.captured(5)] = match.captured(6).toUtf8();
            }
            const qsizetype line = text.first(match.capturedStart()).count('\n') + 1;
            samples << CoachSample{QString("%1:%2 %3 %4").arg(file, QString::number(line), match.captured(1), target),
                                   match.captured(1), match.captured(3), request};
        }
    return samples;
}

} // namespace aula8::test
