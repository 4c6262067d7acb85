#include "emulator/c64/vic/sprite_dma.h"

namespace aula8::c64::vic {
namespace {

/// BA falls three cycles before a sprite's two.
constexpr auto busCyclesOfSprites = [] {
    std::array<CycleMask, 256> table{};
    for (unsigned sprites = 0; sprites < table.size(); ++sprites)
        for (int sprite = 0; sprite < spriteCount; ++sprite)
            for (int cycle = pointerCycle(sprite) - 3; cycle <= pointerCycle(sprite) + 1; ++cycle)
                table[sprites] |= CycleMask{sprites >> sprite & 1} << wrapCycle(cycle);
    return table;
}();

constexpr auto spritesReadyBy = [] {
    std::array<std::uint8_t, cyclesPerLine + 1> table{};
    for (int sprite = 0; sprite < spriteCount; ++sprite)
        for (int cycle = rowReadyCycle(sprite); cycle <= cyclesPerLine; ++cycle)
            table[cycle] |= 1 << sprite;
    return table;
}();

unsigned spritesAtLine(int raster, const Registers& registers) {
    unsigned sprites = 0;
    for (int sprite = 0; sprite < spriteCount; ++sprite)
        sprites |= (registers.spriteY(sprite) == (raster & 0xff)) << sprite;
    return sprites & registers[SpriteEnable];
}

unsigned dataAddress(int sprite, const Registers& registers, const Memory& memory) {
    return *memory.video(registers.spritePointers() + sprite) * 64;
}

} // namespace

void SpriteDma::run(int first, int last, int raster, const Registers& registers, const Memory& memory, Line& line) {
    const auto covers = [&](int cycle) { return first <= cycle && cycle <= last; };
    // Sprites 0 and 1 are ready at the end of a line, and the others at the start of the next.
    const unsigned ready = spritesReadyBy[last] & ~spritesReadyBy[first - 1];
    fetch(ready & 0xfc, registers, memory, line);
    if (covers(16))
        advanceRows();
    if (last < startCycle)
        return;

    const unsigned here = spritesAtLine(raster, registers);
    if (first <= startCycle + 1 && (here & ~m_fetching)) {
        m_firstStartedLate |= first > startCycle && (here & ~m_fetching & 1);
        start(here & ~m_fetching, memory, line);
    }
    if (covers(56))
        m_repeating ^= m_fetching & registers[SpriteTall];
    if (covers(58)) {
        m_mc = m_mcBase;
        line.shownSprites = (line.shownSprites | here) & m_fetching;
    }
    fetch(ready & 0x03, registers, memory, line);
}

// The CPU cannot write while a sprite is read, so reading it all at the end gives the same bytes.
void SpriteDma::fetch(unsigned sprites, const Registers& registers, const Memory& memory, Line& line) {
    sprites &= m_fetching;
    line.fetchedSprites |= sprites;
    forEachSprite(sprites, [&](int sprite) {
        const std::uint8_t* data = memory.video(dataAddress(sprite, registers, memory));
        const unsigned mc = m_mc[sprite];
        line.spriteRows[sprite] = data[mc] << 16 | data[(mc + 1) & 63] << 8 | data[(mc + 2) & 63];
        m_mc[sprite] = (mc + 3) & 63;
    });
    if (m_firstStartedLate && (sprites & 1)) { // The CPU still had the bus for the first byte.
        line.spriteRows[0] |= 0xff0000;
        m_firstStartedLate = false;
    }
}

void SpriteDma::advanceRows() {
    forEachSprite(m_fetching & ~m_repeating, [&](int sprite) {
        m_mcBase[sprite] = m_mc[sprite];
        if (m_mcBase[sprite] == 63)
            m_fetching &= ~(1 << sprite);
    });
}

void SpriteDma::start(unsigned sprites, const Memory& memory, Line& line) {
    m_fetching |= sprites;
    m_repeating &= ~sprites;
    forEachSprite(sprites, [&](int sprite) { m_mcBase[sprite] = 0; });
    line.startedSprites |= sprites & ~line.shownSprites;
    line.strayRow = 0xff00ff | *memory.video(idleAddress) << 8;
}

void SpriteDma::setTall(std::uint8_t tall, int cycle) {
    // "Sprite crunch": the two counters are caught half way through the copy from one to the other.
    if (cycle == 15)
        forEachSprite(m_repeating & ~tall, [&](int sprite) {
            m_mc[sprite] = (0x2a & m_mcBase[sprite] & m_mc[sprite]) | (0x15 & (m_mcBase[sprite] | m_mc[sprite]));
        });
    m_repeating &= tall;
}

CycleMask SpriteDma::busCycles() const {
    return busCyclesOfSprites[m_fetching];
}

unsigned SpriteDma::firstHalfAddress(int cycle, const Registers& registers, const Memory& memory) const {
    const int slot = (cycle + cyclesPerLine - pointerCycle(0)) % cyclesPerLine;
    const int sprite = slot / 2;
    if (slot % 2 == 0)
        return registers.spritePointers() + sprite;
    return m_fetching >> sprite & 1 ? dataAddress(sprite, registers, memory) + ((m_mc[sprite] + 1) & 63) : idleAddress;
}

} // namespace aula8::c64::vic
