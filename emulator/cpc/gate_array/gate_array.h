#pragma once

#include <array>
#include <cstdint>

namespace aula8::cpc {

/// The gate array: inks, screen mode and the 300 Hz interrupt. Its ROM switches are in Memory.
class GateArray {
public:
    static constexpr int borderPen = 16;
    static constexpr std::uint8_t black = 0;
    /// A screen byte is as wide as eight pixels of mode 2.
    using Pixels = std::array<std::uint8_t, 8>;
    using PixelTable = std::array<Pixels, 256>;

    /// What the top two bits of a written byte ask for.
    enum Function { SelectPen = 0x00, SetColour = 0x40, Configure = 0x80, SelectRam = 0xC0 };

    void write(std::uint8_t value);

    void hsyncBegan() {
        m_tableIsStale |= m_mode != m_nextMode;
        m_mode = m_nextMode;
    }
    void vsyncBegan() { m_untilVsyncCheck = 2; }
    /// An interrupt comes every 52 lines. Two lines into each vertical sync the count restarts, with an interrupt
    /// unless the last one was less than 32 lines ago.
    void hsyncEnded() {
        ++m_lines;
        const bool restart = m_untilVsyncCheck == 1;
        if (m_untilVsyncCheck != 0)
            --m_untilVsyncCheck;
        if (restart || m_lines == interruptLines) {
            m_interrupt |= m_lines >= closestInterrupts;
            m_lines = 0;
        }
    }

    bool interrupt() const { return m_interrupt; }
    void acknowledgeInterrupt() {
        m_interrupt = false;
        m_lines &= closestInterrupts - 1;
    }
    void setInterruptState(int lines, bool requested) {
        m_lines = lines % interruptLines;
        m_interrupt = requested;
    }
    /// The fewest horizontal syncs that can pass before the next interrupt.
    int soonestInterrupt() const { return m_lines < closestInterrupts ? closestInterrupts - m_lines : 1; }

    /// Colours here are the firmware's numbers: 9 x green + 3 x red + blue.
    std::uint8_t border() const { return m_colours[borderPen]; }
    const auto& colours() const { return m_colours; }
    int mode() const { return m_mode; }
    const PixelTable& pixelTable() {
        if (m_tableIsStale)
            makePixelTable();
        return m_table;
    }

    void serialize(auto& archive) {
        archive(m_colours, m_pen, m_mode, m_nextMode, m_lines, m_untilVsyncCheck, m_interrupt);
    }
    void restored() { m_tableIsStale = true; }

private:
    static constexpr int interruptLines = 52;
    static constexpr int closestInterrupts = 32;

    void makePixelTable();

    std::array<std::uint8_t, borderPen + 1> m_colours{};
    int m_pen = 0;
    int m_mode = 0;
    int m_nextMode = 0; ///< A new mode waits for the horizontal sync.
    int m_lines = 0;
    int m_untilVsyncCheck = 0;
    bool m_interrupt = false;

    PixelTable m_table{};
    bool m_tableIsStale = true;
};

} // namespace aula8::cpc
