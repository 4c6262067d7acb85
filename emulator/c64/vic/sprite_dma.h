#pragma once

#include "emulator/c64/board/memory.h"
#include "emulator/c64/vic/line.h"

namespace aula8::c64::vic {

/// Bit n stands for cycle n of a line.
using CycleMask = std::uint64_t;

constexpr CycleMask cycleRange(int first, int last) {
    return (~CycleMask{0} << first) & (~CycleMask{0} >> (63 - last));
}

/// Decides in which lines each sprite is fetched and shown, and fetches it.
class SpriteDma {
public:
    static constexpr int startCycle = 55; ///< Sprites can start in this cycle and the next.

    /// Runs the cycles `first` to `last` of a line.
    void run(int first, int last, int raster, const Registers& registers, const Memory& memory, Line& line);
    /// For a write to $D017.
    void setTall(std::uint8_t tall, int cycle);

    std::uint8_t fetching() const { return m_fetching; }
    /// The cycles in which the sprites that are being fetched hold BA low.
    CycleMask busCycles() const;
    /// The address read in the first half of one of the cycles that belong to sprites.
    unsigned firstHalfAddress(int cycle, const Registers& registers, const Memory& memory) const;

private:
    void fetch(unsigned sprites, const Registers& registers, const Memory& memory, Line& line);
    void advanceRows();
    void start(unsigned sprites, const Memory& memory, Line& line);

    std::array<std::uint8_t, spriteCount> m_mc{};
    std::array<std::uint8_t, spriteCount> m_mcBase{};
    std::uint8_t m_fetching = 0;
    std::uint8_t m_repeating = 0; ///< Tall sprites that will show their row again: the expansion flip-flops, inverted.
    bool m_firstStartedLate = false;
};

} // namespace aula8::c64::vic
