#pragma once

#include <cstdint>

namespace aula8::mos6510 {

using Cycle = std::int64_t;

/// The status register, with each flag in the form that is cheapest to write.
struct Flags {
    std::uint8_t sign = 0;    ///< Bit 7 is N.
    std::uint8_t nonZero = 1; ///< Z is set when this is 0.
    bool carry = false;
    bool overflow = false;
    bool decimal = false;
    bool irqMasked = true;

    static constexpr std::uint8_t breakBit = 0x10;

    std::uint8_t pack() const {
        return (sign & 0x80) | overflow << 6 | 0x20 | decimal << 3 | irqMasked << 2 | (nonZero == 0) << 1 | carry;
    }

    void unpack(std::uint8_t status) {
        sign = status;
        overflow = status & 0x40;
        decimal = status & 0x08;
        irqMasked = status & 0x04;
        nonZero = ~status & 0x02;
        carry = status & 0x01;
    }

    /// Sets N and Z.
    std::uint8_t test(std::uint8_t value) { return sign = nonZero = value; }
};

/// How an instruction looked at the interrupt lines. Most do so in their last cycle but one and leave no record.
struct Poll {
    static constexpr Cycle notPolled = -2;

    Cycle instructionEnd = -1;
    Cycle nmiCycle = notPolled;
    Cycle irqCycle = notPolled;
};

struct State {
    std::uint16_t pc = 0;
    std::uint8_t a = 0;
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    std::uint8_t s = 0xfd;
    Flags flags;
    bool jammed = false;
    Poll poll;

    void serialize(auto& archive) { archive(pc, a, x, y, s, flags, jammed, poll); }
};

} // namespace aula8::mos6510
