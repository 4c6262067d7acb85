#pragma once

#include "compilers/build/declared_symbols.h"
#include "compilers/toolchains/cc65/dbg_file.h"

namespace aula8::cc65 {

/// The file places a function's parameters and outermost variables. Those of inner blocks follow from the source, and
/// are trusted only where the same reckoning agrees with the file about the outer ones.
QList<Routine> describeRoutines(const DbgFile& file, const DeclaredSymbols& declared);

} // namespace aula8::cc65
