#pragma once

#include "emulator/spectrum/hardware/board.h"

/// Works the machine as its owner would: turns it on, types LOAD "" and plays the tape. Both throw EmulatorError.
namespace aula8::zx {

/// Loads the tape that exportProgram() writes, and stops at the program's first instruction.
void startProgram(Board& board, const Program& program);

/// Stops where the program that was loaded begins. What is left of the tape stays in the deck.
void loadTape(Board& board, Tape tape);

} // namespace aula8::zx
