#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace aula8::cpc {

/// The 6845 video controller, as the HD6845S ("type 0"). It counts a character each microsecond, and is moved on in
/// spans during which none of its outputs but the address changes.
class Crtc {
public:
    static constexpr int registerCount = 18;

    enum Register {
        LastColumn,
        Displayed,
        HsyncAt,
        SyncWidths,
        LastRow,
        ExtraLines,
        RowsDisplayed,
        VsyncAt,
        Skew,
        LastLine,
        StartHigh = 12,
        StartLow,
    };

    enum Event { HsyncBegan = 1, HsyncEnded = 2, VsyncBegan = 4 };

    void select(std::uint8_t number) { m_selected = number & 31; }
    /// Gives the events that the write causes at once.
    int write(std::uint8_t value);
    std::uint8_t read() const;
    const auto& registers() const { return m_registers; }

    int spanLength() const {
        int length = std::min({untilLineEnd(), untilColumn(m_registers[Displayed]), untilColumn(m_registers[HsyncAt])});
        if (m_hsyncLeft != 0)
            length = std::min(length, m_hsyncLeft);
        return length;
    }

    /// By no more than spanLength(). Gives the events at the end.
    int advance(int characters) {
        int events = m_hsyncLeft == characters ? HsyncEnded : 0;
        if (hsync())
            m_hsyncLeft -= characters;
        if (characters == untilLineEnd())
            events |= beginLine();
        else
            m_column = (m_column + characters) & 255;
        if (m_column == m_registers[Displayed]) {
            m_inColumns = false;
            if (m_line == m_registers[LastLine])
                m_nextRowAddress = (m_rowAddress + m_column) & 0x3FFF;
        }
        if (m_column == m_registers[HsyncAt] && m_hsyncLeft == 0 && hsyncWidth() != 0) {
            m_hsyncLeft = hsyncWidth();
            events |= HsyncBegan;
        }
        return events;
    }

    bool displaying() const { return m_inColumns && m_inRows && (m_registers[Skew] & 0x30) != 0x30; }
    bool hsync() const { return m_hsyncLeft != 0; }
    bool vsync() const { return m_vsyncLeft != 0; }
    int hsyncWidth() const { return m_registers[SyncWidths] & 15; }
    int row() const { return m_row; }
    int line() const { return m_line; }

    /// Where in the first 64K the two bytes of a coming character of this line are, as the CPC wires the chip.
    int address(int ahead = 0) const { return addressOf(m_rowAddress + m_column + ahead, m_line); }
    static int addressOf(int character, int line) {
        return (character & 0x3000) << 2 | (line & 7) << 11 | (character & 0x3FF) << 1;
    }
    /// The characters for which address() goes on rising by two.
    int untilAddressJumps() const { return 0x400 - ((m_rowAddress + m_column) & 0x3FF); }

    int untilLineEnd() const { return untilColumn(m_registers[LastColumn] + 1); }
    /// The soonest that so many more horizontal syncs can have ended, if no register changes.
    int soonestHsyncEnd(int count) const;

    void serialize(auto& archive) {
        archive(m_registers, m_selected, m_column, m_line, m_row, m_extraLines, m_rowAddress, m_nextRowAddress,
                m_hsyncLeft, m_vsyncLeft, m_inColumns, m_inRows, m_adjusting);
    }

private:
    /// 1 to 256, as the column counter has eight bits.
    int untilColumn(int column) const { return ((column - m_column - 1) & 255) + 1; }

    int beginLine();
    int beginFrame();
    int beginRow();
    int beginVsyncIfDue();

    std::array<std::uint8_t, registerCount> m_registers{};
    int m_selected = 0;
    int m_column = 0;
    int m_line = 0; ///< Within the row.
    int m_row = 0;
    int m_extraLines = 0; ///< Made so far after the last row.
    int m_rowAddress = 0;
    int m_nextRowAddress = 0;
    int m_hsyncLeft = 0; ///< In characters.
    int m_vsyncLeft = 0; ///< In lines.
    bool m_inColumns = false;
    bool m_inRows = false;
    bool m_adjusting = false;
};

} // namespace aula8::cpc
