#pragma once

#include "emulator/core/program.h"

#include <optional>

namespace aula8::c64 {

constexpr std::uint16_t basicStart = 0x0801;

/// The number in the SYS that a BASIC program begins with.
std::optional<std::uint16_t> sysAddress(ByteView basicProgram);

/// The entry is where its SYS line points; basicStart for any other BASIC program; else the load address. Both
/// functions throw EmulatorError.
Program readPrg(ByteView file);
/// A file that RUN starts: it gets a SYS line unless it has one.
Bytes writePrg(const Program& program);

/// Throws EmulatorError unless LOAD could put the program in memory and leave the machine working.
void checkLoadable(const Program& program);

/// "$C000"
std::string hexAddress(unsigned address);

} // namespace aula8::c64
