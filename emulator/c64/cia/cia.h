#pragma once

#include "emulator/c64/cia/time_of_day.h"
#include "emulator/c64/cia/timer.h"

namespace aula8::c64::cia {

enum Register : std::uint8_t {
    PortA,
    PortB,
    DirectionA,
    DirectionB,
    TimerALow,
    TimerAHigh,
    TimerBLow,
    TimerBHigh,
    ClockTenths,
    ClockHours = ClockTenths + 3,
    SerialData,
    InterruptControl,
    ControlA,
    ControlB,
};

/// A 6526, the older CIA, with nothing on its CNT, SP and FLAG pins. It jumps over the cycles that only count.
class Cia {
public:
    /// Every cycle up to and including `cycle`.
    void runThrough(Cycle cycle);

    /// The ports read as the chip drives them; what is wired to them is the board's business.
    std::uint8_t peek(int address) const;
    std::uint8_t read(int address, Cycle cycle);
    void write(int address, std::uint8_t value, Cycle cycle);

    const InterruptLine& interrupt() const { return m_line; }
    /// Brings interrupt() up to `cycle`, and returns a cycle before which it will not fall.
    Cycle updateInterrupt(Cycle cycle);

    void serialize(auto& archive) {
        archive(m_timerA, m_timerB, m_clock, m_line, m_next, m_nextMainsTick, m_ports, m_flags, m_enabled, m_delays,
                m_serialData, m_serialEdgesLeft, m_serialWaiting, m_serialDone);
    }

private:
    enum Flag : std::uint8_t { TimerADone = 1, TimerBDone = 2, Alarm = 4, ByteSent = 8, Interrupting = 0x80 };
    /// Signals on their way; each cycle moves them one stage on.
    enum Stage : std::uint8_t { Raise0 = 1, Raise1 = 2, Read0 = 4, Read1 = 8, Read2 = 16 };
    static constexpr int cyclesPerMainsTick = 19705;

    void step();
    void shiftSerial();
    void signal(Flag flag);
    void writeInterruptMask(std::uint8_t value);
    Cycle quietCycles() const;

    Timer m_timerA;
    Timer m_timerB;
    TimeOfDay m_clock;
    InterruptLine m_line;
    Cycle m_next = 0;
    Cycle m_nextMainsTick = cyclesPerMainsTick;
    std::array<std::uint8_t, 4> m_ports{}; ///< The first four registers.
    std::uint8_t m_flags = 0;
    std::uint8_t m_enabled = 0;
    std::uint8_t m_delays = 0;
    std::uint8_t m_serialData = 0;
    std::uint8_t m_serialEdgesLeft = 0;
    bool m_serialWaiting = false;
    std::uint8_t m_serialDone = 0; ///< Counts down to the flag.
};

} // namespace aula8::c64::cia
