#pragma once

#include "emulator/debug/probe/anatomy.h"

namespace aula8::cpc {

/// The chips' registers, and the firmware calls that games use most.
std::vector<GlossaryEntry> glossary();

} // namespace aula8::cpc
