#include "emulator/cpc/crtc/crtc.h"

#include <utility>

namespace aula8::cpc {

int Crtc::write(std::uint8_t value) {
    static constexpr std::array<std::uint8_t, 16> writableBits = {0xFF, 0xFF, 0xFF, 0xFF, 0x7F, 0x1F, 0x7F, 0x7F,
                                                                  0xF3, 0x1F, 0x7F, 0x1F, 0x3F, 0xFF, 0x3F, 0xFF};
    if (m_selected >= std::ssize(writableBits))
        return 0;
    value &= writableBits[m_selected];
    if (std::exchange(m_registers[m_selected], value) == value)
        return 0;
    // The chip compares all the time, not only as a row begins.
    if (m_selected == RowsDisplayed && m_row == value)
        m_inRows = false;
    return m_selected == VsyncAt ? beginVsyncIfDue() : 0;
}

std::uint8_t Crtc::read() const {
    return m_selected >= StartHigh && m_selected < registerCount ? m_registers[m_selected] : 0;
}

int Crtc::soonestHsyncEnd(int count) const {
    if (hsync())
        return m_hsyncLeft;
    const int untilHsync = std::min(untilColumn(m_registers[HsyncAt]), untilLineEnd() + m_registers[HsyncAt]);
    // A line that has missed its end runs on to column 255, and its sync may be followed sooner than usual.
    const int laterLines = m_column <= m_registers[LastColumn] ? count - 1 : 0;
    return untilHsync + hsyncWidth() + laterLines * (m_registers[LastColumn] + 1);
}

int Crtc::beginLine() {
    m_column = 0;
    m_inColumns = true;
    m_rowAddress = m_nextRowAddress;
    if (m_vsyncLeft != 0)
        --m_vsyncLeft;
    if (m_adjusting) {
        m_extraLines = (m_extraLines + 1) & 31;
        if (m_extraLines == m_registers[ExtraLines])
            return beginFrame();
    } else if (m_line == m_registers[LastLine]) {
        m_adjusting = m_row == m_registers[LastRow];
        if (m_adjusting && m_registers[ExtraLines] == 0)
            return beginFrame();
        m_row = (m_row + 1) & 127;
        return beginRow();
    }
    m_line = (m_line + 1) & 31;
    return 0;
}

int Crtc::beginFrame() {
    m_row = m_extraLines = 0;
    m_adjusting = false;
    m_inRows = true;
    m_rowAddress = m_nextRowAddress = m_registers[StartHigh] << 8 | m_registers[StartLow];
    return beginRow();
}

int Crtc::beginRow() {
    m_line = 0;
    if (m_row == m_registers[RowsDisplayed])
        m_inRows = false;
    return beginVsyncIfDue();
}

int Crtc::beginVsyncIfDue() {
    if (m_row != m_registers[VsyncAt] || vsync())
        return 0;
    const int width = m_registers[SyncWidths] >> 4;
    m_vsyncLeft = width == 0 ? 16 : width;
    return VsyncBegan;
}

} // namespace aula8::cpc
