#pragma once

#include <cstdint>

namespace aula8::c64::sid {

/// Attack, decay, sustain and release of one voice.
class Envelope {
public:
    std::uint8_t level() const { return m_level; }

    void setGate(bool gate);
    void setAttackDecay(std::uint8_t value) { m_attackDecay = value; }
    void setSustainRelease(std::uint8_t value) { m_sustainRelease = value; }
    void run(unsigned cycles);

private:
    enum class Phase : std::uint8_t { Attack, Decay, Release };

    unsigned period() const;
    bool resting() const;
    void step();

    std::uint16_t m_rateCounter = 0;
    std::uint8_t m_attackDecay = 0;
    std::uint8_t m_sustainRelease = 0;
    std::uint8_t m_level = 0;
    std::uint8_t m_slowdown = 1; ///< Falling levels step once in this many periods, to follow an exponential curve.
    std::uint8_t m_slowdownCounter = 0;
    Phase m_phase = Phase::Release;
    bool m_gate = false;
    bool m_heldAtZero = true;
};

} // namespace aula8::c64::sid
