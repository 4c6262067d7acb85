#pragma once

#include "compilers/toolchains/cc65/assembly.h"
#include "compilers/toolchains/cc65/dbg_file.h"

namespace aula8::cc65 {

/// The learner's symbols and lines. The file gives addresses alone, so types come from the sources: from declarations
/// in C, and in assembly from the data between one label and the next.
DebugInfo readDebugInfo(const DbgFile& file, const Assembly& assembly);

} // namespace aula8::cc65
