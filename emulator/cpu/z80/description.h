#pragma once

#include "emulator/cpu/z80/registers.h"
#include "emulator/debug/probe/probe.h"

namespace aula8::z80 {

const CpuDescription& cpuDescription();

/// Of the CALL or RST with that opcode; 0 for any other.
constexpr int callLength(Byte opcode) {
    return opcode == 0xCD || (opcode & 0xC7) == 0xC4 ? 3 : (opcode & 0xC7) == 0xC7 ? 1 : 0;
}

inline CpuPosition positionOf(const Registers& registers) {
    return {registers.pc, registers.sp, registers.ix, registers.halted};
}

} // namespace aula8::z80
