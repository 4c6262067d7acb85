#pragma once

#include "lessons/engine/course/lesson_code.h"

namespace aula8 {

/// A learner's files for one lesson, to be taken on to a later one. Everything here throws Error.
class EarlierWork {
public:
    /// `target` is the one that the later lesson will use.
    EarlierWork(const LessonRef& lesson, const Files& files, const QString& target);

    /// Puts in the solution wherever a task is just as it was given, for a learner who skips ahead.
    void finishUntouchedTasks();

    /// Whether any code is neither the lesson's starter nor its solution. Art does not count.
    bool hasOwnCode() const;

    /// The learner's files with the changes that lead to `later`'s starter, or to its solution.
    Files continuedTo(const LessonRef& later, LessonCode::Stage stage = LessonCode::Stage::Starter) const;

    /// The reference's files for `later`, with the learner's sprites and maps in them. An art file whose arrays cannot
    /// be read comes along whole.
    Files artIn(const LessonRef& later, Files reference) const;

private:
    /// A file's lines without the earlier lesson's instructions, so that the only mark will be the new one.
    QByteArrayList withoutOldTask(const QString& name, const QByteArray& contents) const;

    LessonRef m_lesson;
    Files m_files;
    const Target& m_target;
    QString m_language; ///< That of the comments in the learner's files.
    LessonCode m_starter;
    LessonCode m_solution;
    Files m_starterFiles;
    Files m_solutionFiles;
};

} // namespace aula8
