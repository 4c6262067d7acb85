#pragma once

#include "compilers/build/build.h"
#include "compilers/source/declarations.h"
#include "compilers/toolchains/sdcc/cdb.h"

namespace aula8::sdcc {

/// SDCC names a place on the stack even for a variable that it mostly keeps in registers, or whose place it lends to
/// others. So a place is believed only if the code that writes there is that of the lines that assign the variable.
Routine describeRoutine(const Declaration& function, QList<CdbLocal> records, const BuildResult& result);

} // namespace aula8::sdcc
