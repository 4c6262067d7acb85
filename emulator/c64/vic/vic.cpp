#include "emulator/c64/vic/vic.h"

namespace aula8::c64::vic {
namespace {

bool isSpriteX(int address) {
    return address <= SpriteXHigh && address % 2 == 0;
}

/// For how many pixels of the next cycle the mixer goes on using a register's old value.
int pixelDelay(int address) {
    if (address >= BorderColour)
        return 1;
    if (address == SpriteBehind || address == SpriteWide)
        return 6;
    if (address == SpriteMulticolour)
        return 7;
    return isSpriteX(address) ? 8 : 0;
}

} // namespace

void Vic::fetchThrough(Cycle cycle) {
    while (m_next <= cycle) {
        const int last = static_cast<int>(std::min<Cycle>(cycle - m_lineStart + 1, cyclesPerLine));
        runSequencer(static_cast<int>(m_next - m_lineStart) + 1, last);
        m_next = m_lineStart + last;
        if (last == cyclesPerLine) {
            mixUpTo(pixelsPerLine);
            m_mixedPixels = 0;
            m_lineStart = m_next;
        }
    }
}

void Vic::runThrough(Cycle cycle) {
    fetchThrough(cycle);
    mixFetchedPixels();
}

void Vic::runSequencer(int first, int last) {
    const bool justWritten = m_lastWrite.cycle + 1 == m_next && m_lastWrite.address == Control1;
    m_sequencer.run(first, last,
                    {m_registers, *m_memory, justWritten ? m_lastWrite.oldValue : m_registers[Control1], m_cpuData});

    const bool frameStarts = first == 1 && m_sequencer.raster() == 0;
    if (frameStarts)
        compareRaster(linesPerFrame - 1, m_next);
    if (!frameStarts || last > 1)
        compareRaster(m_sequencer.raster(), m_next + frameStarts);
}

void Vic::compareRaster(int raster, Cycle cycle) {
    const bool matches = raster == m_registers.rasterCompare();
    if (matches && !m_rasterMatched)
        raise(RasterMatch, cycle);
    m_rasterMatched = matches;
}

void Vic::mixUpTo(int pixel) {
    if (m_mixedPixels >= pixel)
        return;
    const int row = m_sequencer.raster() - firstShownLine;
    Mixer::Output output{m_painting && row >= 0 && row < pictureHeight ? &m_picture[row * pictureWidth] : nullptr};
    // A read holds its register clear for the next twelve pixels.
    const auto countsFrom = [&](Cycle readAt) {
        return static_cast<int>(std::max<Cycle>((readAt + 1 - m_lineStart) * 8 + 12, 0));
    };
    output.betweenSprites.countsFrom = countsFrom(m_hitsReadAt[0]);
    output.withGraphics.countsFrom = countsFrom(m_hitsReadAt[1]);

    const int address = m_lastWrite.address;
    if (m_lastWrite.cycle + 1 == m_lineStart + m_mixedPixels / 8 && pixelDelay(address) > 0) {
        Registers before = m_registers;
        before[address] = m_lastWrite.oldValue;
        m_mixer.run(m_mixedPixels, m_mixedPixels + pixelDelay(address), before, m_sequencer.line(), output);
        m_mixer.multicolourChanged(before[SpriteMulticolour] ^ m_registers[SpriteMulticolour]);
        m_mixedPixels += pixelDelay(address);
    }
    if (m_mixedPixels < pixel)
        m_mixer.run(m_mixedPixels, pixel, m_registers, m_sequencer.line(), output);
    m_mixedPixels = pixel;

    record(output.betweenSprites, SpriteHitSprite, SpriteHit);
    record(output.withGraphics, SpriteHitGraphics, GraphicsHit);
}

void Vic::record(const Hits& hits, Register address, InterruptSource source) {
    if (hits.sprites && !m_registers[address])
        raise(source, m_lineStart + hits.firstPixel / 8);
    m_registers[address] |= hits.sprites;
}

void Vic::raise(InterruptSource source, Cycle cycle) {
    m_registers[InterruptLatch] |= source;
    if (m_registers[InterruptEnable] & source)
        m_irq.pull(cycle);
}

std::uint8_t Vic::valueAt(int address, Cycle cycle) const {
    const std::uint8_t value = m_registers[address];
    switch (address) {
    case Control1:
        return (value & 0x7f) | (rasterAt(cycle) >> 8) << 7;
    case Raster:
        return rasterAt(cycle);
    case Control2:
        return value | 0xc0;
    case Pointers:
        return value | 0x01;
    case InterruptLatch:
        return value | 0x70 | m_irq.low() << 7;
    case InterruptEnable:
        return value | 0xf0;
    default:
        return address >= RegisterCount ? 0xff : address >= BorderColour ? value | 0xf0 : value;
    }
}

std::uint8_t Vic::read(int address, Cycle cycle) {
    const bool hits = address == SpriteHitSprite || address == SpriteHitGraphics;
    if (hits || address == InterruptLatch) {
        fetchThrough(cycle);
        if (spritesInLine())
            mixFetchedPixels();
    }
    const std::uint8_t value = valueAt(address, cycle);
    if (hits) {
        m_registers[address] = 0;
        m_hitsReadAt[address - SpriteHitSprite] = cycle;
    }
    return value;
}

/// Whether the mixer must catch up before a write.
bool Vic::changesPixels(int address, std::uint8_t changedBits) const {
    if (address == Control1)
        return changedBits & (Bitmap | ExtendedColour);
    if (address == Control2)
        return changedBits & Multicolour;
    if (address == InterruptLatch || address == InterruptEnable)
        return spritesInLine();
    if (address >= BorderColour)
        return m_painting && (address < SpriteSharedColour || spritesInLine());
    return pixelDelay(address) > 0 && spritesInLine();
}

void Vic::write(int address, std::uint8_t value, Cycle cycle) {
    if (address >= BorderColour || address == InterruptLatch || address == InterruptEnable)
        value &= 0x0f;
    const bool readOnly =
        address == PenX || address == PenY || address == SpriteHitSprite || address == SpriteHitGraphics;
    if (readOnly || address >= RegisterCount || (value == m_registers[address] && address != InterruptLatch))
        return;

    fetchThrough(cycle);
    const std::uint8_t changedBits = value ^ m_registers[address];
    const bool lastWriteUnmixed = m_lastWrite.cycle + 1 == m_lineStart + m_mixedPixels / 8;
    if (lastWriteUnmixed || changesPixels(address, changedBits))
        mixFetchedPixels();
    m_lastWrite = {cycle, static_cast<std::uint8_t>(address), m_registers[address]};
    m_registers[address] = address == InterruptLatch ? m_registers[address] & ~value : value;

    if (address == InterruptLatch || address == InterruptEnable) {
        if (m_registers[InterruptLatch] & m_registers[InterruptEnable])
            m_irq.pull(cycle + 1);
        else
            m_irq.release(cycle + 1);
    } else if (address == SpriteTall) {
        m_sequencer.sprites().setTall(value, lastCycleInLine());
    }
    if (address == Pointers || address == SpriteEnable || (address == Control1 && (changedBits & Bitmap)))
        watchMemory(address == Control1);
    if (address == Control1 || address == SpriteEnable || (address < SpriteXHigh && !isSpriteX(address)))
        m_busNeededAt = m_nextSpriteStart = 0;
}

/// The pen's position is latched once a frame, in the cycle after its line falls.
void Vic::triggerLightPen(Cycle cycle) {
    const Cycle latchedAt = cycle + 1;
    const Cycle frame = (latchedAt - 1) / cyclesPerFrame;
    const int cycleInLine = static_cast<int>(latchedAt % cyclesPerLine) + 1;
    if (frame == m_penLatchedIn)
        return;
    m_penLatchedIn = frame;
    if (rasterAt(latchedAt) == linesPerFrame - 1 && cycleInLine > 1)
        return;
    runThrough(cycle);
    const int x = (firstPixelOf(cycleInLine) + 8 + pixelsPerLine - spriteOriginPixel) % pixelsPerLine;
    m_registers[PenX] = x / 2 + 2;
    m_registers[PenY] = rasterAt(latchedAt);
    raise(PenLatched, latchedAt);
}

std::uint8_t Vic::busData(Cycle cycle) {
    fetchThrough(cycle);
    return m_sequencer.firstHalfData(lastCycleInLine(), m_registers, *m_memory);
}

} // namespace aula8::c64::vic
