#pragma once

#include "emulator/cpu/mos6510/state.h"
#include "emulator/debug/probe/anatomy.h"

namespace aula8::mos6510 {

constexpr std::uint8_t jsrOpcode = 0x20;
constexpr int jsrLength = 3;

const CpuDescription& cpuDescription();

/// The address of the byte that was pushed last.
inline std::uint16_t stackPointerOf(const State& state) {
    return 0x101 + state.s;
}

} // namespace aula8::mos6510
