#pragma once

#include "emulator/debug/probe/anatomy.h"

namespace aula8::zx {

/// The system variables that games meet, and the ports. Only a 128K has all of the chips.
std::vector<GlossaryEntry> glossary();

} // namespace aula8::zx
