#include "emulator/c64/vic/sprite_layer.h"

namespace aula8::c64::vic {
namespace {

constexpr int armingPixel = firstPixelOf(59) + 4;

/// While its next row is fetched a sprite stands still: it repeats its last pixel, then stops, and cannot start.
constexpr int freezePixel(int sprite) {
    return firstPixelOf(wrapCycle(pointerCycle(sprite) + 1)) + 3;
}
constexpr int reloadPixel(int sprite) {
    return firstPixelOf(rowReadyCycle(sprite)) + 2;
}
constexpr bool frozenAt(int sprite, int pixel) {
    const int since = pixel - freezePixel(sprite);
    return (since < 0 ? since + pixelsPerLine : since) < 12;
}

std::uint64_t doubled(std::uint64_t bits) {
    bits = (bits | bits << 16) & 0x0000ffff0000ffff;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
    bits = (bits | bits << 2) & 0x3333333333333333;
    bits = (bits | bits << 1) & 0x5555555555555555;
    return bits * 3;
}

/// The fast path: a row that nothing interrupts.
Strip wholeRow(int sprite, int start, std::uint32_t row, const Registers& registers) {
    const bool multicolour = registers[SpriteMulticolour] >> sprite & 1;
    const std::uint64_t high = multicolour ? highBitsOfPairs(row) : row;
    const std::uint64_t low = multicolour ? lowBitsOfPairs(row) : 0;
    if (registers[SpriteWide] >> sprite & 1)
        return {sprite, start, doubled(high) << 16, doubled(low) << 16};
    return {sprite, start, high << 40, low << 40};
}

} // namespace

void SpriteLayer::run(int from, int to, const Registers& registers, const Line& line, Strips& strips) {
    forEachSprite(m_armed | m_shifting | line.shownSprites | line.fetchedSprites | line.startedSprites,
                  [&](int sprite) { runSprite(sprite, from, to, registers, line, strips); });
}

void SpriteLayer::runSprite(int sprite, int from, int to, const Registers& registers, const Line& line,
                            Strips& strips) {
    const unsigned bit = 1U << sprite;
    const auto reaches = [&](int pixel) {
        if (pixel < from || pixel >= to)
            return false;
        show(sprite, from, pixel, registers, strips);
        from = pixel;
        return true;
    };
    const auto reload = [&] {
        if (!reaches(reloadPixel(sprite)))
            return;
        stop(sprite);
        if (line.fetchedSprites & bit)
            m_shifters[sprite].row = line.spriteRows[sprite];
    };

    if (reloadPixel(sprite) < armingPixel)
        reload();
    if ((((m_armed ^ line.shownSprites) | line.startedSprites) & bit) && reaches(armingPixel)) {
        m_armed = (m_armed & ~bit) | (line.shownSprites & bit);
        if (line.startedSprites & bit)
            m_shifters[sprite].row = line.strayRow;
    }
    if (reloadPixel(sprite) > armingPixel)
        reload();
    show(sprite, from, to, registers, strips);
}

void SpriteLayer::show(int sprite, int from, int to, const Registers& registers, Strips& strips) {
    Shifter& shifter = m_shifters[sprite];
    if (!(m_shifting >> sprite & 1)) {
        const int x = registers.spriteX(sprite);
        const int start = x + spriteOriginPixel - (x + spriteOriginPixel >= pixelsPerLine ? pixelsPerLine : 0);
        if (start < from || start >= to || x >= pixelsPerLine || !(m_armed >> sprite & 1) || shifter.row == 0 ||
            frozenAt(sprite, start))
            return;
        const int end = start + (24 << (registers[SpriteWide] >> sprite & 1));
        if (end < to && (end < freezePixel(sprite) || start > freezePixel(sprite))) {
            strips.items[strips.count++] = wholeRow(sprite, start, shifter.row, registers);
            shifter.row = 0;
            return;
        }
        m_shifting |= 1 << sprite;
        from = start;
    }
    strips.items[strips.count++] = shiftOut(sprite, from, to, registers);
}

Strip SpriteLayer::shiftOut(int sprite, int from, int to, const Registers& registers) {
    const bool multicolour = registers[SpriteMulticolour] >> sprite & 1;
    const bool wide = registers[SpriteWide] >> sprite & 1;
    Shifter shifter = m_shifters[sprite];
    Strip strip{sprite, from, 0, 0};
    // No row lasts for 64 pixels, even if it is wide and then frozen.
    for (int pixel = from, place = 63; pixel < to && (shifter.row | shifter.value); ++pixel, --place) {
        if (!frozenAt(sprite, pixel)) {
            if (shifter.shiftsNow) {
                if (!multicolour)
                    shifter.value = shifter.row >> 22 & 2;
                else if (shifter.pairStarts)
                    shifter.value = shifter.row >> 22;
                shifter.pairStarts ^= multicolour;
                shifter.row = shifter.row << 1 & 0xffffff;
            }
            shifter.shiftsNow = !wide || !shifter.shiftsNow;
        }
        strip.high |= std::uint64_t{shifter.value >= 2} << place;
        strip.low |= std::uint64_t{shifter.value & 1U} << place;
    }
    m_shifters[sprite] = shifter;
    if (!(shifter.row | shifter.value))
        stop(sprite);
    return strip;
}

void SpriteLayer::stop(int sprite) {
    m_shifting &= ~(1 << sprite);
    m_shifters[sprite] = {.row = m_shifters[sprite].row};
}

void SpriteLayer::multicolourChanged(std::uint8_t sprites) {
    forEachSprite(sprites & m_shifting, [&](int sprite) { m_shifters[sprite].pairStarts = false; });
}

} // namespace aula8::c64::vic
