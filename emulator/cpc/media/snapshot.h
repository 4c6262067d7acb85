#pragma once

#include "emulator/cpc/board.h"

namespace aula8::cpc {

/// Loads a .sna file of version 1, 2 or 3. Throws EmulatorError, before it has changed anything.
void loadSnapshot(Board& board, ByteView file);

} // namespace aula8::cpc
