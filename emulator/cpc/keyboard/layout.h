#pragma once

#include "emulator/core/description.h"

namespace aula8::cpc {

/// The keys of the English 6128 and its joystick. A KeyId is the firmware's key number: 8 x line + bit.
std::vector<Key> keyboardKeys();
std::vector<Chord> keyboardChords(const MachineDescription& machine);

} // namespace aula8::cpc
