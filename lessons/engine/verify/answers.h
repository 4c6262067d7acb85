#pragma once

#include "lessons/engine/course/course.h"

namespace aula8 {

/// A program whose verdict is known: the solution, the starter, or one from a lesson's answers.toml.
struct Answer {
    enum class Kind { Solution, Starter, Empty, Wrong, Right };

    Kind kind = Kind::Solution;
    QString name;
    BuildRequest program;
    QString check = {};   ///< The check that must fail; empty where all must pass.
    QString message = {}; ///< What it must say.
    SourceLocation origin = {};
};

/// Throws Error.
QList<Answer> readAnswers(const LessonRef& lesson, const QString& target);

} // namespace aula8
