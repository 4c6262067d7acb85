#pragma once

#include "compilers/source/declarations.h"

namespace aula8 {

/// A function as cc65 and z88dk lay it out: each variable is pushed where it is declared, the first just below `top`.
/// One of unknown size hides those after it. Parameters are left for the caller to place.
Routine withPushedLocals(const Declaration& function, int top);

} // namespace aula8
