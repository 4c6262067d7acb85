#pragma once

#include "emulator/c64/debug/vic_screen.h"
#include "emulator/debug/probe/hardware_state.h"

namespace aula8::c64 {

HardwareSprite describeSprite(int number, const VicScreen& screen, const Memory& memory);

/// The border, the sprite in front, or else the character or bitmap.
PixelSource sourceOfPixel(int x, int y, const VicScreen& screen, const Memory& memory);

} // namespace aula8::c64
