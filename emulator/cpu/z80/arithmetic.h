#pragma once

#include "emulator/cpu/z80/core.h"

#include <array>
#include <bit>

/// Results and flags. Nothing here touches the bus.
namespace aula8::z80 {

/// S, Z, X, Y and parity of each result.
inline constexpr auto logicFlags = [] {
    std::array<Byte, 256> flags{};
    for (unsigned value = 0; value < flags.size(); ++value)
        flags[value] = (value & (S | XY)) | (value == 0 ? Z : 0) | (std::popcount(value) % 2 == 0 ? PV : 0);
    return flags;
}();

constexpr Byte resultFlags(Byte value) {
    return logicFlags[value] & ~PV;
}

/// The flags of INC and DEC, but for the carry, by result.
template <int change>
inline constexpr auto countFlags = [] {
    std::array<Byte, 256> flags{};
    for (int result = 0; result < 256; ++result)
        flags[result] = resultFlags(result) | ((result ^ (result - change)) & H) | (change < 0 ? N : 0) |
                        (result == (change < 0 ? 0x7F : 0x80) ? PV : 0);
    return flags;
}();

template <int change>
AULA8_Z80_INLINE Byte count(auto& cpu, Byte value) {
    value += change;
    cpu.setFlags((cpu.regs.f & C) | countFlags<change>[value]);
    return value;
}

/// H, overflow and C of a sum or a difference. `carries` is both operands and the result, exclusive-ored, which leaves
/// in each bit the carry into it.
constexpr Byte carryFlags(unsigned carries) {
    return (carries & H) | ((carries >> 5 ^ carries >> 6) & PV) | (carries >> 8 & C);
}

AULA8_Z80_INLINE Byte add(auto& cpu, Byte left, Byte right, int carry) {
    const unsigned sum = left + right + carry;
    cpu.setFlags(resultFlags(sum) | carryFlags(left ^ right ^ sum));
    return sum;
}

AULA8_Z80_INLINE Byte subtract(auto& cpu, Byte left, Byte right, int carry) {
    const unsigned difference = left - right - carry;
    cpu.setFlags(resultFlags(difference) | carryFlags(left ^ right ^ difference) | N);
    return difference;
}

/// ADD, ADC, SUB, SBC, AND, XOR, OR and CP.
template <int operation>
AULA8_Z80_INLINE void accumulate(auto& cpu, Byte value) {
    Registers& regs = cpu.regs;
    if constexpr (operation < 2) {
        regs.a = add(cpu, regs.a, value, operation == 1 ? regs.f & C : 0);
    } else if constexpr (operation < 4) {
        regs.a = subtract(cpu, regs.a, value, operation == 3 ? regs.f & C : 0);
    } else if constexpr (operation < 7) {
        regs.a = operation == 4 ? regs.a & value : operation == 5 ? regs.a ^ value : regs.a | value;
        cpu.setFlags(logicFlags[regs.a] | (operation == 4 ? H : 0));
    } else {
        subtract(cpu, regs.a, value, 0);
        cpu.setFlags((regs.f & ~XY) | (value & XY));
    }
}

AULA8_Z80_INLINE Word addWords(auto& cpu, Word left, Word right) {
    const unsigned sum = left + right;
    cpu.regs.memptr = left + 1;
    cpu.setFlags((cpu.regs.f & (S | Z | PV)) | (sum >> 8 & XY) | ((left ^ right ^ sum) >> 8 & H) | sum >> 16);
    return sum;
}

/// ADC HL and SBC HL.
AULA8_Z80_INLINE void carryIntoHl(auto& cpu, Word right, bool subtracting) {
    const Word left = cpu.regs.hl();
    const int change = right + (cpu.regs.f & C);
    const unsigned result = subtracting ? left - change : left + change;
    cpu.regs.memptr = left + 1;
    cpu.regs.setHl(result);
    cpu.setFlags((result >> 8 & (S | XY)) | (static_cast<Word>(result) == 0 ? Z : 0) | (subtracting ? N : 0) |
                 carryFlags((left ^ right ^ result) >> 8));
}

/// RLC, RRC, RL, RR, SLA, SRA, SLL and SRL. The carry comes back in bit 8.
AULA8_Z80_INLINE unsigned shift(int operation, Byte value, int carry) {
    const unsigned right = value >> 1 | (value & 1) << 8;
    switch (operation) {
    case 0:
        return value << 1 | value >> 7;
    case 1:
        return right | (value & 1) << 7;
    case 2:
        return value << 1 | carry;
    case 3:
        return right | carry << 7;
    case 4:
        return value << 1;
    case 5:
        return right | (value & 0x80);
    case 6:
        return value << 1 | 1;
    default:
        return right;
    }
}

AULA8_Z80_INLINE void adjustDecimal(auto& cpu) {
    Registers& regs = cpu.regs;
    const bool carry = (regs.f & C) || regs.a > 0x99;
    const int correction = (carry ? 0x60 : 0) | ((regs.f & H) || (regs.a & 0x0F) > 9 ? 0x06 : 0);
    const Byte result = regs.f & N ? regs.a - correction : regs.a + correction;
    cpu.setFlags(logicFlags[result] | ((regs.a ^ result) & H) | (regs.f & N) | carry);
    regs.a = result;
}

/// RLCA, RRCA, RLA, RRA, DAA, CPL, SCF and CCF.
template <int operation>
AULA8_Z80_INLINE void changeAccumulator(auto& cpu) {
    Registers& regs = cpu.regs;
    const Byte kept = regs.f & (S | Z | PV);
    const Byte carry = regs.f & C;
    if constexpr (operation < 4) {
        const unsigned result = shift(operation, regs.a, carry);
        regs.a = result;
        cpu.setFlags(kept | (result & XY) | result >> 8);
    } else if constexpr (operation == 4) {
        adjustDecimal(cpu);
    } else if constexpr (operation == 5) {
        regs.a = ~regs.a;
        cpu.setFlags(kept | carry | (regs.a & XY) | H | N);
    } else {
        const Byte undocumented = ((cpu.previousQ ^ regs.f) | regs.a) & XY;
        cpu.setFlags(kept | undocumented | (operation == 7 && carry ? H : C));
    }
}

} // namespace aula8::z80
