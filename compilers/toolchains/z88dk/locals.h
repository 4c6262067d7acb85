#pragma once

#include "compilers/source/declarations.h"

namespace aula8::zcc {

/// sccz80 describes locals only at the price of more code in every function. But it keeps them all on the stack, in
/// order, so their places follow from the source.
Routine describeRoutine(const Declaration& function);

} // namespace aula8::zcc
