#pragma once

#include "emulator/cpu/mos6510/state.h"

/// The NMOS arithmetic unit, with the flags and the results that it gives in decimal mode for any digits.
namespace aula8::mos6510 {

inline std::uint8_t addBinary(Flags& flags, std::uint8_t a, std::uint8_t b) {
    const unsigned sum = a + b + flags.carry;
    flags.overflow = ~(a ^ b) & (a ^ sum) & 0x80;
    flags.carry = sum > 0xff;
    return flags.test(sum);
}

inline std::uint8_t add(Flags& flags, std::uint8_t a, std::uint8_t b) {
    if (!flags.decimal) [[likely]]
        return addBinary(flags, a, b);

    // Z comes from the binary sum; N and V from the sum with only its low digit corrected.
    flags.nonZero = a + b + flags.carry;
    unsigned low = (a & 0x0f) + (b & 0x0f) + flags.carry;
    if (low > 9)
        low = ((low + 6) & 0x0f) + 0x10;
    const unsigned sum = (a & 0xf0) + (b & 0xf0) + low;
    flags.sign = sum;
    flags.overflow = ~(a ^ b) & (a ^ sum) & 0x80;
    flags.carry = sum >= 0xa0;
    return flags.carry ? sum + 0x60 : sum;
}

inline std::uint8_t subtract(Flags& flags, std::uint8_t a, std::uint8_t b) {
    const int borrow = !flags.carry;
    const std::uint8_t binary = addBinary(flags, a, ~b);
    if (!flags.decimal) [[likely]]
        return binary;

    int low = (a & 0x0f) - (b & 0x0f) - borrow;
    if (low < 0)
        low = ((low - 6) & 0x0f) - 0x10;
    const int difference = (a & 0xf0) - (b & 0xf0) + low;
    return difference < 0 ? difference - 0x60 : difference;
}

inline std::uint8_t compare(Flags& flags, std::uint8_t a, std::uint8_t b) {
    flags.carry = a >= b;
    return flags.test(a - b);
}

inline std::uint8_t shiftLeft(Flags& flags, std::uint8_t value, bool incoming) {
    flags.carry = value & 0x80;
    return flags.test(value << 1 | incoming);
}

inline std::uint8_t shiftRight(Flags& flags, std::uint8_t value, bool incoming) {
    flags.carry = value & 0x01;
    return flags.test(value >> 1 | incoming << 7);
}

/// The second half of ARR: a rotation that passes through the adder, and so through its decimal correction.
inline std::uint8_t rotateThroughAdder(Flags& flags, std::uint8_t value) {
    std::uint8_t result = shiftRight(flags, value, flags.carry);
    flags.overflow = (value ^ result) & 0x40;
    if (!flags.decimal) {
        flags.carry = value & 0x80;
        return result;
    }
    if ((value & 0x0f) + (value & 0x01) > 0x05)
        result = (result & 0xf0) | ((result + 6) & 0x0f);
    flags.carry = (value & 0xf0) + (value & 0x10) > 0x50;
    return flags.carry ? result + 0x60 : result;
}

} // namespace aula8::mos6510
