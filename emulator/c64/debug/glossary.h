#pragma once

#include "emulator/debug/probe/anatomy.h"

namespace aula8::c64 {

/// The registers and system variables that games meet.
std::vector<GlossaryEntry> glossary();

} // namespace aula8::c64
