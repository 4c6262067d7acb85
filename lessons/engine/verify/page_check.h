#pragma once

#include "lessons/engine/course/course.h"

namespace aula8 {

/// What is wrong with a lesson's pages, hints and messages, in any language. `solution` is null where it cannot be
/// built; links into memory are then taken on trust. Throws Error.
QStringList textProblems(const LessonRef& lesson, const QString& target, const DebugInfo* solution);

} // namespace aula8
