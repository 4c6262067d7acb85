#pragma once

#include "emulator/c64/timing.h"

namespace aula8::c64::cia {

/// One of a 6526's two timers, with the delays that Wolfgang Lorenz measured between a cause and its effect.
class Timer {
public:
    enum Control : std::uint8_t { Start = 0x01, DrivesPort = 0x02, Toggles = 0x04, OneShot = 0x08, ForceLoad = 0x10 };

    /// One cycle. Returns whether it underflowed.
    bool step() {
        if (m_delays & Count3)
            --m_counter;
        const bool underflow = m_counter == 0 && (m_delays & Count2);
        if (underflow) {
            if ((m_delays | m_feed) & OneShot0) {
                m_control &= ~Start;
                m_delays &= ~(Count0 | Count1 | Count2);
                m_feed &= ~Count0;
            }
            m_toggle = !m_toggle;
            m_delays |= Load1;
        }
        if (m_delays & Load1) {
            m_counter = m_latch;
            m_delays &= ~Count2;
        }
        m_pulse = underflow;
        m_delays = nextDelays();
        return underflow;
    }

    /// Before step(): one count from the other timer, or from the CNT pin.
    void count() {
        if (m_control & Start)
            m_delays |= Count1;
    }

    /// How many steps would do nothing but count down.
    Cycle quietCycles() const {
        if (m_delays != nextDelays() || m_pulse)
            return 0;
        return m_delays & Count3 ? std::max(m_counter - 1, 0) : never;
    }
    void skip(Cycle cycles) {
        if (m_delays & Count3)
            m_counter -= cycles;
    }

    std::uint16_t counter() const { return m_counter; }
    std::uint8_t control() const { return m_control; }
    bool output() const { return m_control & Toggles ? m_toggle : m_pulse; }

    void writeLatch(bool high, std::uint8_t value) {
        m_latch = high ? (m_latch & 0x00ff) | value << 8 : (m_latch & 0xff00) | value;
        if (m_delays & Load2)
            m_counter = m_latch;
        if (high && !(m_control & Start))
            m_delays |= Load0;
    }

    /// `sourceBits` are those of the control register that choose something other than the clock to count.
    void writeControl(std::uint8_t value, std::uint8_t sourceBits) {
        const bool countsClock = (value & (Start | sourceBits)) == Start;
        m_feed = (countsClock ? Count0 : 0) | (value & OneShot ? OneShot0 : 0);
        m_delays = countsClock ? m_delays | Count0 | Count1 : m_delays & ~(Count0 | Count1);
        if (value & ForceLoad)
            m_delays |= Load0;
        if (value & ~m_control & Start)
            m_toggle = true;
        m_control = value & ~ForceLoad;
    }

    void serialize(auto& archive) { archive(m_counter, m_latch, m_delays, m_feed, m_control, m_toggle, m_pulse); }

private:
    /// Signals on their way; each cycle moves them one stage on.
    enum Stage : std::uint8_t {
        Count0 = 1,
        Count1 = 2,
        Count2 = 4,
        Count3 = 8,
        Load0 = 16,
        Load1 = 32,
        Load2 = 64,
        OneShot0 = 128
    };

    std::uint8_t nextDelays() const { return (m_delays << 1 & ~(Load0 | OneShot0)) | m_feed; }

    std::uint16_t m_counter = 0xffff;
    std::uint16_t m_latch = 0xffff;
    std::uint8_t m_delays = 0;
    std::uint8_t m_feed = 0;
    std::uint8_t m_control = 0;
    bool m_toggle = false;
    bool m_pulse = false;
};

} // namespace aula8::c64::cia
