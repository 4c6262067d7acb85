#include "emulator/c64/sid/envelope.h"

#include <array>

namespace aula8::c64::sid {

void Envelope::setGate(bool gate) {
    if (gate == m_gate)
        return;
    m_gate = gate;
    m_phase = gate ? Phase::Attack : Phase::Release;
    m_heldAtZero &= !gate;
}

/// The cycles between steps. An attack has 255 steps, which gives the data sheet's 2 ms to 8 s.
unsigned Envelope::period() const {
    static constexpr std::array<std::uint16_t, 16> periods = {9,   32,  63,   95,   149,  220,   267,   313,
                                                              392, 977, 1954, 3126, 3907, 11720, 19532, 31251};
    return periods[m_phase == Phase::Attack ? m_attackDecay >> 4
                                            : (m_phase == Phase::Decay ? m_attackDecay : m_sustainRelease) & 15];
}

bool Envelope::resting() const {
    return m_heldAtZero || (m_phase == Phase::Decay && m_level == (m_sustainRelease >> 4) * 0x11);
}

void Envelope::run(unsigned cycles) {
    // The counter is only compared for equality, so one that is past a newly shortened period must go all the way
    // round.
    constexpr unsigned counterLength = 0x7fff;
    for (;;) {
        const unsigned length = period();
        const unsigned wait = length - m_rateCounter + (m_rateCounter >= length ? counterLength : 0);
        if (cycles < wait) {
            m_rateCounter = (m_rateCounter + cycles) % counterLength;
            return;
        }
        cycles -= wait;
        m_rateCounter = 0;
        if (resting()) {
            m_slowdownCounter = (m_slowdownCounter + 1 + cycles / length) % m_slowdown;
            m_rateCounter = cycles % length;
            return;
        }
        step();
    }
}

void Envelope::step() {
    if (m_phase != Phase::Attack && ++m_slowdownCounter < m_slowdown)
        return;
    m_slowdownCounter = 0;
    m_level += m_phase == Phase::Attack ? 1 : -1;
    if (m_phase == Phase::Attack && m_level == 0xff)
        m_phase = Phase::Decay;
    m_heldAtZero = m_level == 0;

    // clang-format off
    switch (m_level) {
    case 0xff: case 0: m_slowdown = 1; break;
    case 0x5d: m_slowdown = 2; break;
    case 0x36: m_slowdown = 4; break;
    case 0x1a: m_slowdown = 8; break;
    case 0x0e: m_slowdown = 16; break;
    case 0x06: m_slowdown = 30; break;
    }
    // clang-format on
}

} // namespace aula8::c64::sid
