#pragma once

#include "compilers/build/build_job.h"

namespace aula8::cc65 {

/// Looks at the job's linked program for what builds cleanly and then goes wrong with no message.
void warnOfTraps(BuildJob& job);

} // namespace aula8::cc65
