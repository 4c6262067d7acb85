#include "lessons/engine/workspace/carry_forward.h"

#include "compilers/support/error.h"
#include "compilers/support/source_text.h"
#include "lessons/engine/workspace/art.h"
#include "lessons/engine/workspace/line_merge.h"
#include "lessons/engine/workspace/renames.h"

#include <QCoreApplication>

namespace aula8 {
namespace {

constexpr int mostMergedLines = 20'000;

QByteArrayList splitLines(const QByteArray& file) {
    QByteArrayList lines = SourceText::decode(file).utf8.replace("\r\n", "\n").split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

/// With the encoding and line ends of `model`.
QByteArray joinLines(const QByteArrayList& lines, const QByteArray& model) {
    SourceText text = SourceText::decode(model);
    const QByteArray lineEnd = text.utf8.contains("\r\n") ? "\r\n" : "\n";
    text.utf8 = lines.join(lineEnd) + lineEnd;
    return text.encode();
}

QString languageOfComments(const LessonRef& lesson, const Files& own, const QString& target) {
    const auto sharedLines = [&](const QString& language) {
        const Files reference = LessonCode(lesson, LessonCode::Stage::Solution, target, language).files();
        int shared = 0;
        for (auto file = reference.begin(); file != reference.end(); ++file) {
            const QByteArray text = SourceText::decode(own.value(file.key())).utf8;
            shared +=
                std::ranges::count_if(splitLines(*file), [&](const QByteArray& line) { return text.contains(line); });
        }
        return shared;
    };
    return std::ranges::max(lesson.course->languages, {}, sharedLines);
}

/// Lines never change their order from lesson to lesson, so their origins say exactly what was added and removed.
QList<LineChange> changesBetween(const CodeLines& before, const CodeLines& after, const Renames& renames) {
    QList<LineChange> changes;
    LineChange change;
    const auto endChangeAt = [&](qsizetype line) {
        change.end = line;
        if (change.first < change.end || !change.added.isEmpty())
            changes << change;
        change = {line + 1, line + 1, {}};
    };
    for (const CodeLine& line : after) {
        const auto kept =
            std::ranges::find(before.begin() + change.first, before.end(), line.origin, &CodeLine::origin);
        if (kept == before.end())
            change.added << renames.appliedTo(line.text.toUtf8());
        else
            endChangeAt(kept - before.begin());
    }
    endChangeAt(before.size());
    return changes;
}

/// Takes out the earlier lesson's instructions, so that the only mark left is the new one.
QByteArrayList withoutOldTask(QByteArrayList own, const QByteArrayList& starter) {
    own.removeIf([&](const QByteArray& line) {
        const qsizetype mark = editMarkIn(line);
        return mark >= 0 && line.first(mark).trimmed().size() <= 3 && starter.contains(line);
    });
    for (QByteArray& line : own)
        if (const qsizetype mark = editMarkIn(line); mark >= 0)
            line.remove(mark, 3);
    return own;
}

QByteArrayList commentedOut(const QByteArrayList& lines, Language language, const QString& heading) {
    const bool isAssembly = language == Language::Z80Assembly || language == Language::Asm6502;
    const QByteArray opener = isAssembly ? "; " : language == Language::ZxBasic ? "' " : "// ";
    QByteArrayList comments{opener + heading.toUtf8()};
    for (const QByteArray& line : lines)
        comments << opener + line;
    return comments;
}

} // namespace

EarlierWork::EarlierWork(const LessonRef& lesson, const Files& files, const QString& targetId)
    : m_lesson(lesson), m_files(files), m_target(target(targetId)),
      m_language(languageOfComments(lesson, files, targetId)),
      m_solution(lesson, LessonCode::Stage::Solution, targetId, m_language),
      m_starterFiles(LessonCode(lesson, LessonCode::Stage::Starter, targetId, m_language).files()) {
    m_files.remove(projectFileName);
}

bool EarlierWork::hasOwnCode() const {
    const Files solution = m_solution.files();
    return std::ranges::any_of(m_files.keys(), [&](const QString& name) {
        if (m_target.languageOf(name) == Language::Text || m_lesson.course->artFiles.contains(name))
            return false;
        const QByteArrayList own = withoutOldTask(splitLines(m_files[name]), splitLines(m_starterFiles.value(name)));
        return own != splitLines(solution.value(name)) &&
               splitLines(m_files[name]) != splitLines(m_starterFiles.value(name));
    });
}

Files EarlierWork::continuedTo(const LessonRef& later, LessonCode::Stage stage) const {
    const LessonCode next(later, stage, m_target.id, m_language);
    const Files baseFiles = m_solution.files();
    const Files nextFiles = next.files();
    const Renames renames(baseFiles, m_files, nextFiles, m_target);

    Files files = m_files;
    for (const QString& name : nextFiles.keys()) {
        const bool isText = !next.linesOf(name).isEmpty();
        // A file that the learner has not touched holds nothing of theirs, and its task may still be undone.
        if (!files.contains(name) || files[name] == m_starterFiles.value(name)) {
            files[name] = isText ? renames.appliedTo(nextFiles[name]) : nextFiles[name];
        } else if (isText) {
            const QByteArrayList own = withoutOldTask(splitLines(files[name]), splitLines(m_starterFiles.value(name)));
            if (own.size() > mostMergedLines)
                throw Error(QCoreApplication::translate(
                                "Workspace", "%1 has more than %2 lines, too many to carry into the next lesson.")
                                .arg(name, QString::number(mostMergedLines)));
            const auto setAside = [&](const QByteArrayList& lines) {
                return commentedOut(lines, m_target.languageOf(name), later->messages["set-aside"].in(m_language));
            };
            files[name] = joinLines(mergeLines(splitLines(renames.appliedTo(baseFiles.value(name))),
                                               changesBetween(m_solution.linesOf(name), next.linesOf(name), renames),
                                               own, setAside),
                                    files[name]);
        }
    }
    return files;
}

Files EarlierWork::artIn(const LessonRef& later, Files reference) const {
    const LearnerArt art(m_files, m_starterFiles, m_solution.files(), m_target);
    for (const QString& name : m_lesson.course->artFiles) {
        if (!reference.contains(name))
            continue;
        const auto redrawn = art.placedIn(name, reference);
        reference[name] = redrawn ? *redrawn : continuedTo(later).value(name);
    }
    return reference;
}

} // namespace aula8
