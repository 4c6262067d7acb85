#pragma once

#include "emulator/debug/probe/anatomy.h"

namespace aula8::ay {

/// The registers of a chip called "AY".
std::vector<GlossaryEntry> glossary();

} // namespace aula8::ay
