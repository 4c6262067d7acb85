#pragma once

#include "emulator/c64/vic/sprite_dma.h"

namespace aula8::c64::vic {

/// What stays the same while the sequencer runs some cycles.
struct Inputs {
    const Registers& registers;
    const Memory& memory;
    std::uint8_t control1Before; ///< $D011 in the cycle before the first.
    std::uint8_t cpuData;        ///< What the halted CPU leaves on the bus.
};

/// The half of the chip that counts and fetches: bad lines, the video counters, the border's flip-flops, the sprites'
/// turns. It makes no pixels; it fills in a Line.
class Sequencer {
public:
    static constexpr int firstBadLine = 0x30;
    static constexpr int lastBadLine = 0xf7;
    static constexpr int badLineBusCycle = 12;

    /// Runs the cycles `first` to `last` of a line. Cycle 1 begins the next line.
    void run(int first, int last, const Inputs& inputs);

    int raster() const { return m_raster; }
    const Line& line() const { return m_line; }
    SpriteDma& sprites() { return m_sprites; }
    const SpriteDma& sprites() const { return m_sprites; }

    /// The cycles of this line in which BA is low, as things stand.
    CycleMask busCycles() const { return m_sprites.busCycles() | (m_badSince ? cycleRange(badLineBusCycle, 54) : 0); }
    /// What the chip read in the first half of `cycle`, the last that was run.
    std::uint8_t firstHalfData(int cycle, const Registers& registers, const Memory& memory) const;

    void serialize(auto& archive) {
        archive(m_line, m_matrix, m_sprites, m_raster, m_vc, m_vcBase, m_vmli, m_rc, m_badSince, m_lastPattern,
                m_displaying, m_badLinesAllowed, m_verticalBorder, m_verticalBorderDue, m_border);
    }

private:
    void beginLine(const Registers& registers);
    void compareLine(int cycle, const Registers& registers);
    void runFirstHalves(int first, int last, const Inputs& inputs, std::uint8_t control1Before);
    void fetchMatrix(int first, int last, const Inputs& inputs);
    void fetchGraphics(int first, int last, const Inputs& inputs, std::uint8_t control1Before);
    void fetchPatterns(Cell* cells, int count, const Inputs& inputs) const;
    unsigned addressWhileSwitching(std::uint8_t control1Before, const Inputs& inputs) const;
    unsigned patternAddress(std::uint8_t control1, const Registers& registers) const;
    void endRow();

    Line m_line;
    std::array<Cell, columns + 1> m_matrix{}; ///< The codes and colours of the current row of characters.
    SpriteDma m_sprites;
    std::uint16_t m_raster = linesPerFrame - 1;
    std::uint16_t m_vc = 0;
    std::uint16_t m_vcBase = 0;
    std::uint8_t m_vmli = 0;
    std::uint8_t m_rc = 0;
    std::uint8_t m_badSince = 0; ///< The cycle from which this line has been a bad line, or 0.
    std::uint8_t m_lastPattern = 0;
    bool m_displaying = false; ///< Else it is in the idle state.
    bool m_badLinesAllowed = false;
    bool m_verticalBorder = true;
    bool m_verticalBorderDue = true;
    bool m_border = true;
};

} // namespace aula8::c64::vic
