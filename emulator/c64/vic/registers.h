#pragma once

#include "emulator/c64/timing.h"

#include <array>
#include <bit>

/// The 6569, or PAL VIC-II. The cycles of a line count from 1, and the counters have the names that they have in
/// Christian Bauer's article on the chip.
namespace aula8::c64::vic {

constexpr int spriteCount = 8;
constexpr int columns = 40;
/// What the chip reads when it has nothing to fetch.
constexpr unsigned idleAddress = 0x3fff;

enum Register : std::uint8_t {
    SpriteXHigh = 0x10,
    Control1,
    Raster,
    PenX,
    PenY,
    SpriteEnable,
    Control2,
    SpriteTall,
    Pointers,
    InterruptLatch,
    InterruptEnable,
    SpriteBehind,
    SpriteMulticolour,
    SpriteWide,
    SpriteHitSprite,
    SpriteHitGraphics,
    BorderColour,
    BackgroundColour,
    SpriteSharedColour = 0x25,
    SpriteColour = 0x27,
    RegisterCount = 0x2f,
};

/// The bits of the two control registers that choose a graphics mode.
enum ModeBit : std::uint8_t { Multicolour = 0x10, Bitmap = 0x20, ExtendedColour = 0x40 };

enum InterruptSource : std::uint8_t { RasterMatch = 1, GraphicsHit = 2, SpriteHit = 4, PenLatched = 8 };

struct Registers : std::array<std::uint8_t, 0x40> {
    int spriteX(int sprite) const { return (*this)[sprite * 2] | ((*this)[SpriteXHigh] >> sprite & 1) << 8; }
    int spriteY(int sprite) const { return (*this)[sprite * 2 + 1]; }
    int scrollX() const { return (*this)[Control2] & 7; }
    int scrollY() const { return (*this)[Control1] & 7; }
    bool allColumns() const { return (*this)[Control2] & 0x08; }
    bool allRows() const { return (*this)[Control1] & 0x08; }
    bool displayEnabled() const { return (*this)[Control1] & 0x10; }
    std::uint8_t mode() const {
        return ((*this)[Control1] & (Bitmap | ExtendedColour)) | ((*this)[Control2] & Multicolour);
    }
    int rasterCompare() const { return (*this)[Raster] | ((*this)[Control1] & 0x80) << 1; }
    unsigned matrixBase() const { return ((*this)[Pointers] & 0xf0) << 6; }
    unsigned spritePointers() const { return matrixBase() + 0x3f8; }
    unsigned characterBase() const { return ((*this)[Pointers] & 0x0e) << 10; }
    unsigned bitmapBase() const { return ((*this)[Pointers] & 0x08) << 10; }
};

/// The latest write. Parts of the chip go on using the old value for some of the next cycle.
struct LastWrite {
    Cycle cycle = -2;
    std::uint8_t address = 0;
    std::uint8_t oldValue = 0;

    void serialize(auto& archive) { archive(cycle, address, oldValue); }
};

/// Calls `action` with the number of each sprite in `mask`, from the lowest.
void forEachSprite(unsigned mask, auto action) {
    for (; mask != 0; mask &= mask - 1)
        action(std::countr_zero(mask));
}

} // namespace aula8::c64::vic
