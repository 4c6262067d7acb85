#pragma once

#include "emulator/core/bytes.h"

#include <array>

namespace aula8::zx {

enum class Variant { Spectrum48, Spectrum128 };

constexpr int paperRows = 192;
constexpr int paperColumns = 32;
constexpr int bitmapSize = paperRows * paperColumns;
constexpr int screenSize = bitmapSize + bitmapSize / 8;
/// The beam draws a cell of 8 pixels in this many T-states.
constexpr int cellTime = 4;
/// It divides both clock rates.
constexpr int tStatesPerSample = 70;

constexpr int bitmapOffset(int row) {
    return (row & 0xC0) << 5 | (row & 0x07) << 8 | (row & 0x38) << 2;
}

constexpr int attributeOffset(int row) {
    return bitmapSize + row / 8 * paperColumns;
}

/// In T-states from the start of the interrupt, on machines with "early" timing.
struct Timing {
    int clockRate;
    int lineLength;
    int frameLength;
    int interruptLength;
    int firstPixel;

    static constexpr Timing of(Variant variant) {
        return variant == Variant::Spectrum48 ? Timing{3'500'000, 224, 312 * 224, 32, 14336}
                                              : Timing{3'546'900, 228, 311 * 228, 36, 14362};
    }
};

/// What follows from a Timing, worked out once for all machines.
struct TimingTables {
    /// Longer than any frame with the instruction that overruns it.
    static constexpr int length = 71 * 1024 + 64;
    static constexpr int longestIdle = 7;

    static const TimingTables& of(Variant variant);
    explicit TimingTables(const Timing& timing);

    /// delays[n - 1][t]: how long the ULA holds a CPU that, from time t, spends n T-states with a contended address on
    /// the bus. A memory access is held only at its first.
    std::array<std::array<std::uint8_t, length>, longestIdle> delays{};

    /// When the beam has finished with a byte of the screen for the first time and for the last.
    struct Showing {
        std::uint16_t first;
        std::uint16_t last;
    };
    std::array<Showing, screenSize> showings{};
};

} // namespace aula8::zx
