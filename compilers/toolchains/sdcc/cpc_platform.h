#pragma once

#include "compilers/toolchains/toolchain.h"

namespace aula8 {

const Toolchain& cpcSdcc();

} // namespace aula8
