#pragma once

#include "emulator/cpu/mos6510/state.h"

#include <algorithm>
#include <limits>

namespace aula8::c64 {

/// Counted from the first cycle of a raster line 0. In each cycle the chips act first, and then the CPU.
using mos6510::Cycle;

constexpr Cycle never = std::numeric_limits<Cycle>::max();

constexpr int cyclesPerSecond = 985248;
constexpr int cyclesPerLine = 63;
constexpr int linesPerFrame = 312;
constexpr int cyclesPerFrame = cyclesPerLine * linesPerFrame;

/// A chip's interrupt output, as the latest time for which it was low. The CPU looks at it some cycles after the fact.
class InterruptLine {
public:
    bool low() const { return m_releasedAt == never; }
    bool lowAt(Cycle cycle) const { return m_pulledAt <= cycle && cycle < m_releasedAt; }
    Cycle pulledAt() const { return m_pulledAt; }

    /// The parts of a chip catch up one after another, so an earlier cause may be reported second.
    void pull(Cycle cycle) {
        m_pulledAt = low() ? std::min(m_pulledAt, cycle) : cycle;
        m_releasedAt = never;
    }

    void release(Cycle cycle) {
        if (low())
            m_releasedAt = cycle;
    }

private:
    Cycle m_pulledAt = -1;
    Cycle m_releasedAt = -1;
};

} // namespace aula8::c64
