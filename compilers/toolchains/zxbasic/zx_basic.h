#pragma once

#include "compilers/toolchains/toolchain.h"

namespace aula8 {

/// Boriel's ZX Basic.
const Toolchain& zxBasic();

} // namespace aula8
