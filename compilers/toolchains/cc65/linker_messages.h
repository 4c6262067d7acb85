#pragma once

#include "compilers/build/build_job.h"

namespace aula8::cc65 {

/// Reports what ld65 said at the learner's lines, and ends the build unless it succeeded.
void requireLinked(BuildJob& job, const BuildJob::Outcome& outcome);

/// The segment whose address ld65 found taken by those before it, if any.
QString crowdedSegment(const QString& output);

} // namespace aula8::cc65
