#pragma once

#include "emulator/cpu/mos6510/description.h"
#include "emulator/debug/probe/access.h"

namespace aula8::mos6510 {

/// A machine's bus, which also logs what passes over it. That bus must offer stored(), the byte that a write replaces.
/// Its cycles are calls and not inline code, which keeps the second copy of the CPU small.
template <class MachineBus>
class LoggingBus : public MachineBus {
public:
    LoggingBus(MachineBus bus, Cycle frameStart, AccessLog& log)
        : MachineBus(bus), m_frameStart(frameStart), m_log(log) {}

    /// These two stand for the CPU's own takeInterrupt() and step().
    bool interrupt(auto& cpu) {
        const std::size_t before = m_log.accesses.size();
        m_log.beginInterrupt(clock(), cpu.state().pc, stackPointerOf(cpu.state()), framePointer());
        const bool taken = cpu.takeInterrupt();
        if (!taken)
            m_log.accesses.resize(before);
        return taken;
    }

    void step(auto& cpu) {
        m_log.beginInstruction(clock(), cpu.state().pc, stackPointerOf(cpu.state()));
        cpu.step();
    }

    [[gnu::noinline]] std::uint8_t fetchOpcode(std::uint16_t address) {
        const int start = clock();
        const std::uint8_t opcode = MachineBus::fetchOpcode(address);
        if (opcode == jsrOpcode)
            m_log.add(Access::Kind::Call, start, address + jsrLength, 0, framePointer());
        return opcode;
    }

    [[gnu::noinline]] std::uint8_t read(std::uint16_t address) {
        const std::uint8_t value = MachineBus::read(address);
        m_log.read(clock() - 1, address, value);
        return value;
    }

    [[gnu::noinline]] void dummyRead(std::uint16_t address) { MachineBus::dummyRead(address); }

    [[gnu::noinline]] void write(std::uint16_t address, std::uint8_t value) {
        // INC and its kind first write back what they read, which is of no interest.
        if (const Access& last = m_log.accesses.back(); last.kind == Access::Kind::Write && last.address == address)
            m_log.accesses.pop_back();
        m_log.add(Access::Kind::Write, clock(), address, value, this->stored(address));
        MachineBus::write(address, value);
    }

private:
    int clock() const { return static_cast<int>(this->now() - m_frameStart); }
    std::uint16_t framePointer() const {
        return this->stored(m_log.framePointerAt) | this->stored(m_log.framePointerAt + 1) << 8;
    }

    Cycle m_frameStart;
    AccessLog& m_log;
};

} // namespace aula8::mos6510
