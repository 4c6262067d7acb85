#pragma once

#include "compilers/build/build_job.h"
#include "compilers/toolchains/cc65/placement.h"

namespace aula8::cc65 {

/// Leaves the program and its debug information in the job. `language` is the target's.
void link(BuildJob& job, Language language, const Assembly& assembly, const Placement& placement,
          const QStringList& objects);

} // namespace aula8::cc65
