#pragma once

#include "emulator/core/bytes.h"

#include <algorithm>
#include <array>

namespace aula8::cpc {

/// The screen that the CPC is plugged into. Like the real one it sweeps by itself, and follows only those sync pulses
/// that come near the end of a sweep. Its vertical flyback ends the machine's frame.
class Monitor {
public:
    static constexpr int pixelsPerMicrosecond = 16;
    static constexpr int width = 768;
    static constexpr int height = 272;
    /// Where the firmware's CRTC settings put the paper.
    static constexpr int paperLeft = 64;
    static constexpr int paperTop = 36;
    /// That is 18 microseconds after the horizontal sync, and 71 lines after the flyback.
    static constexpr int paperMicrosecond = 18;
    static constexpr int paperLine = 71;

    void setDrawing(bool drawing) { m_drawing = drawing; }
    bool drawing() const { return m_drawing; }
    bool drawsThisLine() const { return m_drawing && m_line >= firstLine && m_line < firstLine + height; }

    /// Where the next pixels go.
    std::uint8_t* beam() { return &m_sweep[m_time * pixelsPerMicrosecond]; }
    int untilSweepEnds() const { return longestLine - m_time; }

    void advance(int microseconds) {
        m_time += microseconds;
        if (m_time == longestLine)
            endLine();
    }
    void hsyncBegan(int microseconds) {
        if (m_time < shortestLine)
            return;
        endLine();
        // The gate array passes on at most the third to sixth microseconds of the pulse, and the monitor locks to their
        // middle. Games use that to scroll by half a character.
        m_shift = (6 - std::clamp(microseconds, 2, 6)) * pixelsPerMicrosecond / 2;
    }
    void vsyncBegan() { m_vsyncCame = m_line >= shortestFrame; }

    bool frameEnded() const { return m_frameEnded; }
    void beginFrame() { m_frameEnded = false; }
    /// In microseconds.
    int soonestFrameEnd() const;

    ByteView picture() const { return m_picture; }

    void serialize(auto& archive) { archive(m_time, m_line, m_shift, m_vsyncCame, m_frameEnded); }

private:
    static constexpr int shortestLine = 62;
    static constexpr int longestLine = 66;
    static constexpr int shortestFrame = 256;
    static constexpr int longestFrame = 368;
    static constexpr int firstPixel = paperMicrosecond * pixelsPerMicrosecond - paperLeft;
    static constexpr int firstLine = paperLine - paperTop;

    void endLine();

    int m_time = 0; ///< In microseconds, since the line began.
    int m_line = 0;
    int m_shift = 0;
    bool m_vsyncCame = false;
    bool m_frameEnded = false;

    bool m_drawing = false;
    std::array<std::uint8_t, std::size_t{longestLine} * pixelsPerMicrosecond> m_sweep{};
    Bytes m_picture = Bytes(std::size_t{width} * height);
};

} // namespace aula8::cpc
