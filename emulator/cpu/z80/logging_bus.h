#pragma once

#include "emulator/cpu/z80/description.h"
#include "emulator/debug/probe/access.h"

#include <utility>

namespace aula8::z80 {

/// A machine's bus, which also logs what passes over it. That bus must offer stored(), the byte that a write replaces.
/// Its cycles are calls and not inline code, which keeps the second copy of the CPU small.
template <class MachineBus>
class LoggingBus {
public:
    LoggingBus(MachineBus bus, const Registers& registers, AccessLog& log)
        : m_bus(bus), m_registers(registers), m_log(log) {}

    [[gnu::noinline]] Byte fetch(Word address) {
        const int start = now();
        const Byte opcode = m_bus.fetch(address);
        if (!std::exchange(m_beginsInstruction, false)) {
            m_log.read(start, address, opcode);
            return opcode;
        }
        m_log.beginInstruction(start, address, m_registers.sp);
        if (const int length = callLength(opcode))
            m_log.add(Access::Kind::Call, start, address + length, 0, m_registers.ix);
        return opcode;
    }

    [[gnu::noinline]] Byte read(Word address) {
        const Byte value = m_bus.read(address);
        m_log.read(now() - 1, address, value);
        return value;
    }

    [[gnu::noinline]] void write(Word address, Byte value) {
        const Byte before = m_bus.stored(address);
        m_bus.write(address, value);
        m_log.add(Access::Kind::Write, now() - 1, address, value, before);
    }

    [[gnu::noinline]] Byte in(Word port) {
        const Byte value = m_bus.in(port);
        m_log.add(Access::Kind::PortRead, now() - 1, port, value);
        return value;
    }

    [[gnu::noinline]] void out(Word port, Byte value) {
        m_bus.out(port, value);
        m_log.add(Access::Kind::PortWrite, now() - 1, port, value);
    }

    Byte acknowledgeInterrupt() {
        m_log.beginInterrupt(now(), m_registers.pc, m_registers.sp, m_registers.ix);
        return m_bus.acknowledgeInterrupt();
    }

    int waitHalted(Word address) {
        m_log.add(Access::Kind::Halt, now(), address);
        return m_bus.waitHalted(address);
    }

    [[gnu::noinline]] bool stopsAt(Word address) {
        m_beginsInstruction = true;
        return m_bus.stopsAt(address);
    }

    [[gnu::noinline]] void idle(Word address, int tStates) { m_bus.idle(address, tStates); }
    bool interruptRequested() const { return m_bus.interruptRequested(); }
    int now() const { return m_bus.now(); }
    int deadline() const { return m_bus.deadline(); }

private:
    MachineBus m_bus;
    const Registers& m_registers;
    AccessLog& m_log;
    bool m_beginsInstruction = false;
};

} // namespace aula8::z80
