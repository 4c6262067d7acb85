#pragma once

#include "compilers/build/build_job.h"
#include "compilers/toolchains/sdcc/object_file.h"
#include "compilers/toolchains/sdcc/sdcc.h"

namespace aula8::sdcc {

/// Leaves the program and its debug information in the job. crt0 is the first object.
void link(BuildJob& job, const QList<ObjectFile>& objects, const SdccPlatform& platform);

} // namespace aula8::sdcc
