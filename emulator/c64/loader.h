#pragma once

#include "emulator/c64/board/board.h"

namespace aula8::c64 {

/// Switches the machine on, loads the program and types RUN, or SYS where it has no BASIC line. It stops as the program
/// takes over, on a cleared screen at the top of a frame. It uses only what the Programmer's Reference Guide documents,
/// so any ROMs will do. Throws EmulatorError.
void loadAndRun(Board& board, const Program& program);

} // namespace aula8::c64
