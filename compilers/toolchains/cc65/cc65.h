#pragma once

#include "compilers/toolchains/toolchain.h"

namespace aula8 {

/// ca65 and ld65: the program starts at the top of CODE, behind a SYS line that we supply.
const Toolchain& commodoreAssembler();
/// The same with cc65 in front, and its start-up code and library.
const Toolchain& commodoreCompiler();

} // namespace aula8
