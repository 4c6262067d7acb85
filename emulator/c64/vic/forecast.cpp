// What lets the VIC-II lag: when it will next take the bus or interrupt, and which memory it reads. A forecast may be
// early, or name too many pages, but never the reverse.
#include "emulator/c64/vic/vic.h"

namespace aula8::c64::vic {

void Vic::forgetForecasts() {
    m_busNeededAt = m_nextSpriteStart = 0;
    watchMemory(true);
}

/// `bothModes`: the fetch after a switch between text and bitmap can still use the old mode.
void Vic::watchMemory(bool bothModes) {
    m_watchedPages.fill(false);
    const auto watch = [&](unsigned address, int bytes) {
        if (!m_memory->isVideoRom(address) || bytes > 0x1000)
            std::fill_n(&m_watchedPages[m_memory->videoBank() << 6 | address >> 8], bytes >> 8, true);
    };
    watch(m_registers.matrixBase(), 0x400);
    watch(idleAddress, 0x100);
    watch(0x39ff, 0x100);
    const bool bitmap = m_registers[Control1] & Bitmap;
    if (bitmap || bothModes)
        watch(m_registers.bitmapBase(), 0x2000);
    if (!bitmap || bothModes)
        watch(m_registers.characterBase(), 0x800);
    forEachSprite(m_registers[SpriteEnable] | m_sequencer.sprites().fetching(),
                  [&](int sprite) { watch(*m_memory->video(m_registers.spritePointers() + sprite) * 64, 0x100); });
}

void Vic::memoryWritten(std::uint16_t address) {
    if ((address & 0x3ff8U) == m_registers.spritePointers())
        watchMemory(false);
}

bool Vic::busTakenAt(Cycle cycle) {
    fetchThrough(cycle);
    return m_sequencer.busCycles() >> lastCycleInLine() & 1;
}

Cycle Vic::waitForBus(Cycle cycle) {
    for (;;) {
        fetchThrough(cycle);
        const int inLine = lastCycleInLine();
        const Cycle lineStart = cycle - (inLine - 1);
        const CycleMask busCycles = m_sequencer.busCycles();
        int free = inLine + std::countr_one(busCycles >> inLine);
        // The sequencer must be asked again where sprites can start or stop, and in a new line.
        if (inLine < SpriteDma::startCycle)
            free = std::min(free, SpriteDma::startCycle);
        cycle += free - inLine;
        if (free == inLine || (free != SpriteDma::startCycle && free <= cyclesPerLine)) {
            m_busNeededAt = forecastBus(cycle, lineStart, busCycles);
            return cycle;
        }
    }
}

Cycle Vic::forecastBus(Cycle freeCycle, Cycle lineStart, CycleMask busCycles) {
    if (m_nextSpriteStart <= freeCycle)
        m_nextSpriteStart = nextSpriteStart(freeCycle, lineStart);
    if (const CycleMask later = busCycles >> (freeCycle - lineStart + 1))
        return std::min(m_nextSpriteStart, freeCycle + std::countr_zero(later));

    Cycle next = m_nextSpriteStart;
    if (const CycleMask sprites = m_sequencer.sprites().busCycles())
        next = std::min(next, lineStart + cyclesPerLine + std::countr_zero(sprites) - 1);

    const int raster = m_sequencer.raster();
    int badLine = std::max(raster + 1, Sequencer::firstBadLine);
    badLine += (m_registers.scrollY() - badLine) & 7;
    if (badLine > Sequencer::lastBadLine)
        badLine = linesPerFrame + Sequencer::firstBadLine + m_registers.scrollY();
    return std::min(next, lineStart + (badLine - raster) * cyclesPerLine + Sequencer::badLineBusCycle - 1);
}

Cycle Vic::nextSpriteStart(Cycle after, Cycle lineStart) const {
    const int raster = m_sequencer.raster();
    // Sprites that could start in this line already have, if the sequencer has run the cycle for it.
    const Cycle startHere = lineStart + SpriteDma::startCycle - 1;
    const int firstLine = after <= startHere ? raster : raster + 1;
    Cycle next = never;
    forEachSprite(m_registers[SpriteEnable], [&](int sprite) {
        int line = firstLine + ((m_registers.spriteY(sprite) - firstLine) & 0xff);
        if (line >= linesPerFrame)
            line = linesPerFrame + m_registers.spriteY(sprite);
        next = std::min(next, startHere + (line - raster) * cyclesPerLine);
    });
    return next;
}

Cycle Vic::updateIrq(Cycle cycle) {
    const std::uint8_t enabled = m_registers[InterruptEnable];
    if (!enabled)
        return never;
    fetchThrough(cycle);
    if (enabled & (SpriteHit | GraphicsHit))
        mixFetchedPixels();
    if (m_irq.low())
        return never;

    Cycle next = never;
    if ((enabled & SpriteHit && !m_registers[SpriteHitSprite]) ||
        (enabled & GraphicsHit && !m_registers[SpriteHitGraphics]))
        next = spritesInLine() ? m_next : m_lineStart + SpriteDma::startCycle;
    const int line = m_registers.rasterCompare();
    if (enabled & RasterMatch && line < linesPerFrame) {
        // A write can make the comparison true in the middle of a line.
        if (m_lastWrite.cycle + 1 == m_next)
            return m_next;
        const Cycle match = m_next - m_next % cyclesPerFrame + std::max(line * cyclesPerLine, 1);
        next = std::min(next, match < m_next ? match + cyclesPerFrame : match);
    }
    return std::max(next, m_next);
}

} // namespace aula8::c64::vic
