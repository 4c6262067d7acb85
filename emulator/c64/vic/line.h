#pragma once

#include "emulator/c64/vic/registers.h"

namespace aula8::c64::vic {

/// Pixels count from the start of a line's first cycle, eight to a cycle.
constexpr int pixelsPerLine = cyclesPerLine * 8;
constexpr int firstPixelOf(int cycle) {
    return (cycle - 1) * 8;
}

/// Where a sprite with X = 0 starts, and where the first column does when it is not scrolled (X = 24).
constexpr int spriteOriginPixel = 112;
constexpr int paperPixel = spriteOriginPixel + 24;

/// The part of the frame that a television shows.
constexpr int pictureWidth = 384;
constexpr int pictureHeight = 272;
constexpr int firstShownPixel = paperPixel - 32;
constexpr int firstShownLine = 16;
constexpr int paperLine = 51;

/// The cycle in which a sprite's pointer is read, counted on past the line's end. Its three bytes follow, and are ready
/// two cycles later.
constexpr int pointerCycle(int sprite) {
    return 58 + 2 * sprite;
}
constexpr int wrapCycle(int cycle) {
    return cycle > cyclesPerLine ? cycle - cyclesPerLine : cycle;
}
constexpr int rowReadyCycle(int sprite) {
    return wrapCycle(pointerCycle(sprite) + 2);
}

/// What was fetched for eight pixels of graphics.
struct alignas(4) Cell {
    std::uint8_t pattern = 0;
    std::uint8_t code = 0;   ///< From the video matrix.
    std::uint8_t colour = 0; ///< From colour RAM.
    std::uint8_t scroll = 0; ///< Delays the cell before this one, which is a cycle further down the pipeline.
};

/// What the sequencer has found out about the current line. Nothing here changes once its cycle has passed, so the
/// pixels can be made at any later time in the line.
struct Line {
    std::array<Cell, columns> cells{};
    Cell cellBefore; ///< The line before's last, with no pattern.
    std::array<std::uint32_t, spriteCount> spriteRows{};
    std::uint32_t strayRow = 0; ///< What a sprite holds before its first fetch.
    std::uint16_t borderEnd = 0;
    std::uint16_t borderStart = 0;
    std::uint8_t fetchedSprites = 0;
    std::uint8_t startedSprites = 0; ///< Those whose fetches begin in this line.
    std::uint8_t shownSprites = 0;   ///< As decided in cycle 58.

    /// Past either end of the line, the pipeline holds the nearest colours and no pattern.
    Cell cell(int column) const {
        if (static_cast<unsigned>(column) < columns)
            return cells[column];
        return column < 0 ? cellBefore : Cell{0, cells.back().code, cells.back().colour, cells.back().scroll};
    }

    void serialize(auto& archive) {
        archive(cells, cellBefore, spriteRows, strayRow, borderEnd, borderStart, fetchedSprites, startedSprites,
                shownSprites);
    }
};

} // namespace aula8::c64::vic
