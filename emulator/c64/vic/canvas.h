#pragma once

#include "emulator/c64/vic/line.h"

#include <cstring>

namespace aula8::c64::vic {

static_assert(std::endian::native == std::endian::little, "Eight pixels are painted as one word.");

/// Eight pixels' colours, the leftmost in the low byte.
using Octet = std::uint64_t;

constexpr Octet octetOf(std::uint8_t colour) {
    return colour * Octet{0x0101010101010101};
}

/// `set` where the pattern has a 1, and `clear` elsewhere.
inline Octet blend(std::uint8_t pattern, Octet set, Octet clear) {
    static constexpr auto masks = [] {
        std::array<Octet, 256> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits)
            for (int pixel = 0; pixel < 8; ++pixel)
                table[bits] |= Octet{bits << pixel & 0x80 ? 0xffU : 0} << pixel * 8;
        return table;
    }();
    return clear ^ ((set ^ clear) & masks[pattern]);
}

/// For multicolour patterns: one bit of each pair, over both of its pixels.
constexpr std::uint32_t highBitsOfPairs(std::uint32_t pattern) {
    return (pattern & 0xaaaaaaaa) | (pattern & 0xaaaaaaaa) >> 1;
}
constexpr std::uint32_t lowBitsOfPairs(std::uint32_t pattern) {
    return highBitsOfPairs(pattern << 1);
}

/// Where the layers of a line meet. It is scratch space: only the pixels being made mean anything.
struct Canvas {
    static constexpr int slack = 80; ///< So that a word can be read or written at any pixel.

    bool painting = false; ///< Else only the foreground is wanted, for collisions.
    std::array<std::uint8_t, pixelsPerLine + slack> colours{};
    std::array<std::uint8_t, (pixelsPerLine + slack) / 8> foreground{}; ///< A bit a pixel, the leftmost highest.

    Octet octetAt(int pixel) const {
        Octet octet = 0;
        std::memcpy(&octet, &colours[pixel], sizeof octet);
        return octet;
    }
    void paint(int pixel, Octet octet) { std::memcpy(&colours[pixel], &octet, sizeof octet); }

    /// The foreground of 64 pixels, with `pixel` in the top bit.
    std::uint64_t foregroundFrom(int pixel) const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &foreground[pixel / 8], sizeof bits);
        return __builtin_bswap64(bits) << pixel % 8 | foreground[pixel / 8 + 8] >> (8 - pixel % 8);
    }
};

} // namespace aula8::c64::vic
