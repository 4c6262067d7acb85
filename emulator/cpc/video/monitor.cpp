#include "emulator/cpc/video/monitor.h"

#include <cstring>

namespace aula8::cpc {

int Monitor::soonestFrameEnd() const {
    if (m_frameEnded)
        return 0;
    return std::max(1, std::max(1, shortestFrame - m_line) * shortestLine - m_time);
}

void Monitor::endLine() {
    const auto row = [&](int line) { return m_picture.begin() + std::ptrdiff_t{line - firstLine} * width; };
    if (drawsThisLine())
        std::memcpy(&*row(m_line), &m_sweep[firstPixel - m_shift], width);
    m_time = 0;
    ++m_line;
    if (!m_vsyncCame && m_line < longestFrame)
        return;
    if (drawsThisLine()) // A short frame leaves the foot of the screen dark.
        std::fill(row(m_line), m_picture.end(), 0);
    m_line = 0;
    m_vsyncCame = false;
    m_frameEnded = true;
}

} // namespace aula8::cpc
