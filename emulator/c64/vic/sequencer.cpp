#include "emulator/c64/vic/sequencer.h"

#include <cstring>

namespace aula8::c64::vic {
namespace {

constexpr int firstMatrixCycle = 15;
constexpr int lastMatrixCycle = 54;
constexpr int firstPatternCycle = 16;
constexpr int lastPatternCycle = 55;

/// Extended colour mode holds two address lines low.
unsigned addressMask(std::uint8_t control1) {
    return control1 & ExtendedColour ? 0x39ff : 0x3fff;
}

/// Compilers store a Cell byte by byte unless they are shown that it is one word.
std::uint32_t wordOf(Cell cell) {
    return std::bit_cast<std::uint32_t>(cell);
}

void fillCells(Cell* cells, int count, Cell value) {
    const std::uint32_t word = wordOf(value);
    const std::array four{word, word, word, word};
    int column = 0;
    for (; column + 4 <= count; column += 4)
        std::memcpy(static_cast<void*>(cells + column), four.data(), sizeof four);
    std::fill(cells + column, cells + count, value);
}

} // namespace

// The registers stand still during a run, so whatever the chip tests in every cycle needs testing in the first only.
void Sequencer::run(int first, int last, const Inputs& inputs) {
    const Registers& registers = inputs.registers;
    const auto covers = [&](int cycle) { return first <= cycle && cycle <= last; };

    if (first == 1)
        beginLine(registers);
    else
        runFirstHalves(first, first, inputs, inputs.control1Before);
    const bool wasIdle = !m_displaying;
    compareLine(first, registers);
    // The idle fetch in which a bad line is forced has its address half changed.
    if (wasIdle && m_displaying && first >= firstPatternCycle && first <= lastPatternCycle && !m_verticalBorder)
        m_line.cells[first - firstPatternCycle].pattern = *inputs.memory.video(0x38ff);

    if (covers(14)) {
        m_vc = m_vcBase;
        m_vmli = 0;
        if (m_badSince)
            m_rc = 0;
    }
    if (m_badSince)
        fetchMatrix(std::max(first, firstMatrixCycle), std::min(last, lastMatrixCycle), inputs);
    runFirstHalves(first + 1, last, inputs, registers[Control1]);
    if (covers(58))
        endRow();
    if (m_sprites.fetching() | registers[SpriteEnable] | m_line.shownSprites)
        m_sprites.run(first, last, m_raster, registers, inputs.memory, m_line);
}

void Sequencer::beginLine(const Registers& registers) {
    if (m_raster == firstBadLine && registers.displayEnabled())
        m_badLinesAllowed = true;
    else if (m_raster == lastBadLine)
        m_badLinesAllowed = false;
    if (++m_raster == linesPerFrame)
        m_raster = m_vcBase = 0;
    m_badSince = 0;

    m_line.cellBefore = m_line.cells.back();
    m_line.cellBefore.pattern = 0;
    m_line.borderEnd = m_border ? pixelsPerLine : 0;
    m_line.borderStart = pixelsPerLine;
    m_line.fetchedSprites = m_line.startedSprites = 0;
}

void Sequencer::compareLine(int cycle, const Registers& registers) {
    const int inset = registers.allRows() ? 0 : 4;
    if (m_raster == paperLine + inset && registers.displayEnabled())
        m_verticalBorder = m_verticalBorderDue = false;
    else if (m_raster == paperLine + 200 - inset)
        m_verticalBorderDue = true;
    if (cycle == 1)
        m_verticalBorder = m_verticalBorderDue;

    if (m_raster == firstBadLine && registers.displayEnabled())
        m_badLinesAllowed = true;
    if (!m_badLinesAllowed || (m_raster & 7) != registers.scrollY()) {
        m_badSince = 0;
    } else if (!m_badSince) {
        m_badSince = cycle;
        m_displaying = true;
    }
}

/// The border's two comparisons, and the pattern fetches.
void Sequencer::runFirstHalves(int first, int last, const Inputs& inputs, std::uint8_t control1Before) {
    const bool wide = inputs.registers.allColumns();
    if (const int left = wide ? 17 : 18; first <= left && left <= last) {
        m_verticalBorderDue |= m_raster == paperLine + (inputs.registers.allRows() ? 200 : 196);
        if (m_verticalBorder != m_verticalBorderDue) {
            fetchGraphics(first, left - 1, inputs, control1Before);
            first = left;
            m_verticalBorder = m_verticalBorderDue;
        }
        if (m_border && !m_verticalBorder) {
            m_border = false;
            m_line.borderEnd = paperPixel + (wide ? 0 : 7);
        }
    }
    fetchGraphics(first, last, inputs, control1Before);
    if (const int right = wide ? 57 : 56; first <= right && right <= last && !m_border) {
        m_border = true;
        m_line.borderStart = paperPixel + (wide ? 320 : 311);
    }
}

/// Runs ahead of the pattern fetches of the same cycles, each of which will step the counters once.
void Sequencer::fetchMatrix(int first, int last, const Inputs& inputs) {
    const std::uint8_t* codes = inputs.memory.video(inputs.registers.matrixBase());
    const int busOwnedFrom = std::max<int>(m_badSince, badLineBusCycle) + 3;
    for (int cycle = first; cycle <= last; ++cycle) {
        const unsigned vc = (m_vc + cycle - first) & 0x3ff;
        const bool owned = cycle >= busOwnedFrom;
        Cell& cell = m_matrix[m_vmli + cycle - first];
        cell.code = owned ? codes[vc] : 0xff;
        cell.colour = owned ? inputs.memory.colours[vc] : inputs.cpuData & 0x0f;
    }
}

unsigned Sequencer::patternAddress(std::uint8_t control1, const Registers& registers) const {
    const unsigned address =
        control1 & Bitmap ? registers.bitmapBase() | m_vc << 3 : registers.characterBase() | m_matrix[m_vmli].code << 3;
    return (address | m_rc) & addressMask(control1);
}

void Sequencer::fetchGraphics(int first, int last, const Inputs& inputs, std::uint8_t control1Before) {
    first = std::max(first, firstPatternCycle);
    const int count = std::min(last, lastPatternCycle) - first + 1;
    if (count <= 0)
        return;
    const Registers& registers = inputs.registers;
    const std::uint8_t control1 = registers[Control1];
    Cell* const cells = &m_line.cells[first - firstPatternCycle];

    const auto scroll = static_cast<std::uint8_t>(registers.scrollX());

    if (!m_displaying) {
        fillCells(cells, count, Cell{*inputs.memory.video(idleAddress & addressMask(control1)), 0, 0, scroll});
    } else if ((control1 ^ control1Before) & Bitmap) {
        cells[0] = m_matrix[m_vmli];
        cells[0].pattern = *inputs.memory.video(addressWhileSwitching(control1Before, inputs));
        cells[0].scroll = scroll;
    } else {
        fetchPatterns(cells, count, inputs);
    }
    if (m_displaying) {
        m_vmli += count;
        m_vc = (m_vc + count) & 0x3ff;
    }
    m_lastPattern = cells[count - 1].pattern;

    // The vertical border shuts the pipeline, which keeps the colours that it had.
    if (m_verticalBorder) {
        Cell held = first == firstPatternCycle ? m_line.cellBefore : cells[-1];
        held.pattern = 0;
        fillCells(cells, count, held);
    }
}

void Sequencer::fetchPatterns(Cell* cells, int count, const Inputs& inputs) const {
    const Registers& registers = inputs.registers;
    const unsigned mask = addressMask(registers[Control1]);
    const std::uint32_t scroll = wordOf({.scroll = static_cast<std::uint8_t>(registers.scrollX())});
    const Cell* matrix = &m_matrix[m_vmli];
    const auto fetchEach = [&](auto patternOf) {
        for (int column = 0; column < count; ++column)
            cells[column] = std::bit_cast<Cell>(wordOf(matrix[column]) | scroll | patternOf(column));
    };

    if (registers[Control1] & Bitmap) {
        const unsigned base = registers.bitmapBase() | m_rc;
        fetchEach(
            [&, vc = m_vc](int column) { return *inputs.memory.video((base | ((vc + column) & 0x3ff) << 3) & mask); });
    } else {
        const std::uint8_t* characters = inputs.memory.video(registers.characterBase() | m_rc);
        fetchEach([&](int column) { return characters[matrix[column].code << 3 & mask]; });
    }
}

/// Bitmap mode lasts a cycle longer than its bit. On the way into the character ROM, the low byte is the old mode's.
unsigned Sequencer::addressWhileSwitching(std::uint8_t control1Before, const Inputs& inputs) const {
    const Registers& registers = inputs.registers;
    const unsigned before = patternAddress(control1Before, registers);
    const unsigned after = patternAddress(registers[Control1], registers);
    if (!inputs.memory.isVideoRom(before) && inputs.memory.isVideoRom(after))
        return (after & 0x3f00) | (before & 0xff);
    return patternAddress(registers[Control1] | Bitmap, registers);
}

void Sequencer::endRow() {
    if (m_rc == 7) {
        m_vcBase = m_vc;
        m_displaying = m_badSince != 0;
    }
    if (m_displaying)
        m_rc = (m_rc + 1) & 7;
}

std::uint8_t Sequencer::firstHalfData(int cycle, const Registers& registers, const Memory& memory) const {
    constexpr int firstRefreshCycle = 11;
    constexpr int refreshesPerLine = 5;
    if (cycle < firstRefreshCycle || cycle >= pointerCycle(0))
        return *memory.video(m_sprites.firstHalfAddress(cycle, registers, memory));
    if (cycle < firstPatternCycle)
        return *memory.video(0x3fff - ((m_raster * refreshesPerLine + cycle - firstRefreshCycle) & 0xff));
    return cycle <= lastPatternCycle ? m_lastPattern : *memory.video(idleAddress);
}

} // namespace aula8::c64::vic
