#pragma once

#include "compilers/toolchains/toolchain.h"

namespace aula8 {

/// z88dk's `zcc +zx`, with sccz80 and the classic library.
const Toolchain& z88dk();

} // namespace aula8
