#pragma once

#include "emulator/core/program.h"

#include <string_view>

namespace aula8::zx {

/// The blocks of a tape that starts the program by itself: a BASIC loader and the code, each after its header.
/// Throws EmulatorError where the program does not fit.
std::vector<Bytes> selfStartingBlocks(const Program& program, std::string_view title);

/// As "tap" or "bin".
Bytes exportProgram(const Program& program, std::string_view format, std::string_view title);

} // namespace aula8::zx
