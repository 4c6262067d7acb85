#pragma once

#include "emulator/c64/vic/mixer.h"
#include "emulator/c64/vic/sequencer.h"

namespace aula8::c64::vic {

/// The counter goes back to 0 a cycle late.
inline int rasterAt(Cycle cycle) {
    const auto inFrame = static_cast<unsigned>(static_cast<std::uint64_t>(cycle) % cyclesPerFrame);
    return inFrame == 0 ? linesPerFrame - 1 : static_cast<int>(inFrame / cyclesPerLine);
}

/// The VIC-II, run only when something could tell. The sequencer catches up before its registers or the memory that it
/// reads change. The mixer lags further, usually to the end of the line.
class Vic {
public:
    /// `picture` has pictureWidth by pictureHeight bytes.
    Vic(const Memory& memory, std::span<std::uint8_t> picture) : m_memory(&memory), m_picture(picture) {}

    void setPainting(bool painting) { m_painting = painting; }

    /// Every cycle up to and including `cycle`: fetches only, or pixels too.
    void fetchThrough(Cycle cycle);
    void runThrough(Cycle cycle);

    std::uint8_t read(int address, Cycle cycle);
    /// As of the last cycle that was run, with no side effects.
    std::uint8_t peek(int address) const { return valueAt(address, std::max<Cycle>(m_next - 1, 0)); }
    void write(int address, std::uint8_t value, Cycle cycle);
    void triggerLightPen(Cycle cycle);
    /// What the chip left on the data bus in the first half of the cycle.
    std::uint8_t busData(Cycle cycle);

    /// Whether a write there needs fetchThrough() before it and memoryWritten() after it.
    bool watches(std::uint16_t address) const { return m_watchedPages[address >> 8]; }
    void memoryWritten(std::uint16_t address);
    /// For stepped runs, which must not rely on the forecast.
    void watchAllMemory() { m_watchedPages.fill(true); }
    /// After the bank changes or a state is restored.
    void forgetForecasts();

    /// BA is high in every cycle before this one.
    Cycle busNeededAt() const { return m_busNeededAt; }
    /// The first cycle from `cycle` on in which BA is high.
    Cycle waitForBus(Cycle cycle);
    bool busTakenAt(Cycle cycle);
    /// The byte that the CPU is waiting to read: a matrix fetch that comes too early gets its colour from there.
    void setCpuData(std::uint8_t data) { m_cpuData = data; }

    const InterruptLine& irq() const { return m_irq; }
    /// Brings irq() up to `cycle`, and returns a cycle before which it will not fall.
    Cycle updateIrq(Cycle cycle);

    void serialize(auto& archive) {
        archive(m_registers, m_lastWrite, m_sequencer, m_mixer, m_irq, m_next, m_lineStart, m_hitsReadAt, m_mixedPixels,
                m_rasterMatched, m_penLatchedIn);
    }

private:
    void runSequencer(int first, int last);
    void compareRaster(int raster, Cycle cycle);
    void mixUpTo(int pixel);
    void mixFetchedPixels() { mixUpTo(static_cast<int>(m_next - m_lineStart) * 8); }
    void record(const Hits& hits, Register address, InterruptSource source);
    void raise(InterruptSource source, Cycle cycle);
    bool spritesInLine() const { return m_mixer.spritesBusy() || m_sequencer.sprites().fetching(); }
    bool changesPixels(int address, std::uint8_t changedBits) const;
    std::uint8_t valueAt(int address, Cycle cycle) const;

    void watchMemory(bool bothModes);
    Cycle forecastBus(Cycle freeCycle, Cycle lineStart, CycleMask busCycles);
    Cycle nextSpriteStart(Cycle after, Cycle lineStart) const;
    int lastCycleInLine() const {
        return m_next == m_lineStart ? cyclesPerLine : static_cast<int>(m_next - m_lineStart);
    }

    Registers m_registers{};
    LastWrite m_lastWrite;
    Sequencer m_sequencer;
    Mixer m_mixer;
    InterruptLine m_irq;
    Cycle m_next = 0;      ///< The first cycle that the sequencer has not run.
    Cycle m_lineStart = 0; ///< Of the line that m_next is in.
    std::array<Cycle, 2> m_hitsReadAt{-3, -3};
    int m_mixedPixels = 0;
    bool m_rasterMatched = false;
    Cycle m_penLatchedIn = -1; ///< A frame's number.

    // None of the rest is state.
    const Memory* m_memory;
    std::span<std::uint8_t> m_picture;
    bool m_painting = false;
    std::uint8_t m_cpuData = 0xff;
    Cycle m_busNeededAt = 0;
    Cycle m_nextSpriteStart = 0;
    std::array<bool, 256> m_watchedPages{};
};

} // namespace aula8::c64::vic
