#include "emulator/c64/cia/cia.h"

namespace aula8::c64::cia {
namespace {

constexpr std::uint8_t sourceOfA = 0x20;
constexpr std::uint8_t sourceOfB = 0x60;
constexpr std::uint8_t countsTimerA = 0x40;
constexpr std::uint8_t serialOutput = 0x40;
constexpr std::uint8_t fiftyHertz = 0x80;
constexpr std::uint8_t setsAlarm = 0x80;

} // namespace

void Cia::runThrough(Cycle cycle) {
    while (m_next <= cycle) {
        const Cycle quiet = std::min(quietCycles(), cycle + 1 - m_next);
        if (quiet == 0) {
            step();
            continue;
        }
        m_timerA.skip(quiet);
        m_timerB.skip(quiet);
        m_next += quiet;
    }
}

Cycle Cia::quietCycles() const {
    if (m_delays || m_serialDone)
        return 0;
    return std::min({m_timerA.quietCycles(), m_timerB.quietCycles(), m_nextMainsTick - m_next});
}

void Cia::step() {
    if (m_delays & Read1)
        m_flags &= ~Interrupting;
    if (m_serialDone == 1)
        signal(ByteSent);
    m_serialDone -= m_serialDone > 0;
    if (m_timerA.step()) {
        signal(TimerADone);
        shiftSerial();
        if (m_timerB.control() & countsTimerA)
            m_timerB.count();
    }
    if (m_timerB.step()) {
        signal(TimerBDone);
        if (m_delays & Read0) // The 6526 loses this flag to a read in the cycle before, but still interrupts.
            m_flags &= ~TimerBDone;
    }
    if (m_next == m_nextMainsTick) {
        m_nextMainsTick += cyclesPerMainsTick;
        if (m_clock.tick(m_timerA.control() & fiftyHertz))
            signal(Alarm);
    }
    if (m_delays & Raise1) {
        m_flags |= Interrupting;
        m_line.pull(m_next);
    }
    m_delays = m_delays << 1 & (Raise1 | Read1 | Read2);
    ++m_next;
}

void Cia::signal(Flag flag) {
    m_flags |= flag;
    if (m_enabled & flag)
        m_delays |= Raise0;
}

/// Each underflow of timer A is one edge of the serial clock.
void Cia::shiftSerial() {
    if (!(m_timerA.control() & serialOutput))
        return;
    if (m_serialEdgesLeft == 0 && m_serialWaiting) {
        m_serialWaiting = false;
        m_serialEdgesLeft = 16;
    }
    m_serialEdgesLeft -= m_serialEdgesLeft > 0;
    if (m_serialEdgesLeft == 1)
        m_serialDone = 4;
}

std::uint8_t Cia::peek(int address) const {
    const auto withOutput = [](std::uint8_t pins, const Timer& timer, int bit) -> std::uint8_t {
        return timer.control() & Timer::DrivesPort ? (pins & ~(1 << bit)) | timer.output() << bit : pins;
    };
    switch (address) {
    case PortA:
        return m_ports[PortA] | ~m_ports[DirectionA];
    case PortB:
        return withOutput(withOutput(m_ports[PortB] | ~m_ports[DirectionB], m_timerA, 6), m_timerB, 7);
    case DirectionA:
    case DirectionB:
        return m_ports[address];
    case TimerALow:
    case TimerAHigh:
        return m_timerA.counter() >> (address - TimerALow) * 8;
    case TimerBLow:
    case TimerBHigh:
        return m_timerB.counter() >> (address - TimerBLow) * 8;
    case SerialData:
        return m_serialData;
    case InterruptControl:
        return m_flags;
    case ControlA:
        return m_timerA.control();
    case ControlB:
        return m_timerB.control();
    default:
        return m_clock.peek(address - ClockTenths);
    }
}

std::uint8_t Cia::read(int address, Cycle cycle) {
    runThrough(cycle);
    if (address >= ClockTenths && address <= ClockHours)
        return m_clock.read(address - ClockTenths);
    const std::uint8_t value = peek(address);
    if (address == InterruptControl) {
        // The top bit lasts a cycle longer, even where the read came just in time to keep the line high.
        m_flags = m_delays & Raise1 ? Interrupting : m_flags & Interrupting;
        m_delays = (m_delays & ~(Raise0 | Raise1)) | Read0;
        m_line.release(cycle + 1);
    }
    return value;
}

void Cia::write(int address, std::uint8_t value, Cycle cycle) {
    runThrough(cycle);
    if (address <= DirectionB) {
        m_ports[address] = value;
    } else if (address <= TimerBHigh) {
        (address <= TimerAHigh ? m_timerA : m_timerB).writeLatch(address % 2 == 1, value);
    } else if (address <= ClockHours) {
        if (m_clock.write(address - ClockTenths, value, m_timerB.control() & setsAlarm))
            signal(Alarm);
    } else if (address == SerialData) {
        m_serialData = value;
        m_serialWaiting = m_timerA.control() & serialOutput;
    } else if (address == InterruptControl) {
        writeInterruptMask(value);
    } else if (address == ControlA) {
        if ((value ^ m_timerA.control()) & serialOutput) {
            m_serialEdgesLeft = 0;
            m_serialWaiting = false;
        }
        m_timerA.writeControl(value, sourceOfA);
    } else {
        m_timerB.writeControl(value, sourceOfB);
    }
}

void Cia::writeInterruptMask(std::uint8_t value) {
    m_enabled = (value & 0x80 ? m_enabled | value : m_enabled & ~value) & 0x1f;
    if (m_enabled & m_flags) {
        if (!m_line.low())
            m_delays |= Raise0;
    } else if (m_delays & Read2) {
        m_delays &= ~Raise1;
    }
}

Cycle Cia::updateInterrupt(Cycle cycle) {
    if (m_line.low() || !(m_enabled || (m_delays & (Raise0 | Raise1))))
        return never;
    runThrough(cycle);
    return m_next + quietCycles();
}

} // namespace aula8::c64::cia
