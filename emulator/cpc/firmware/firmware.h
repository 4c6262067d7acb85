#pragma once

#include "emulator/cpc/board.h"

/// What the emulator knows of the firmware: ours, from resources/firmware/cpc/, or Amstrad's.
namespace aula8::cpc {

/// Defined in sources that the build generates.
ByteView cpc464Firmware();
ByteView cpc6128Firmware();

/// Switches the machine on and hands the program over as RUN" does, at the start of a frame. Throws EmulatorError.
void startProgram(Board& board, const Program& program);

/// Throws EmulatorError where the program would overwrite the memory from `firstReserved` to the screen.
void checkProgramFits(const Program& program, int firstReserved);

/// The fault of a program that has called an entry that our firmware lacks.
std::optional<Fault> missingEntry(const Board& board);

} // namespace aula8::cpc
