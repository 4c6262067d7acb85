#pragma once

#include "emulator/spectrum/hardware/board.h"

namespace aula8::zx {

/// Takes "sna", "z80" and "szx". Throws EmulatorError, and then leaves the board as it was.
void loadSnapshot(Board& board, const Medium& medium);

} // namespace aula8::zx
