#pragma once

#include "compilers/debuginfo/debug_info.h"

#include <functional>

namespace aula8::sdcc {

/// From a file as the debug records name it, to the place in the project; empty for a library's.
using Locator = std::function<SourceLocation(const QString& file, int line)>;

/// SDCC 4.2 gives only the address of a const variable, which then comes out as a label.
/// The variables, functions and lines in a .cdb file. Symbols get no location, and records that it does not know are
/// passed over. The lines of an assembly module "name" are offered to `locate` as those of "name.s".
DebugInfo parseCdb(const QByteArray& text, const Locator& locate);

} // namespace aula8::sdcc
