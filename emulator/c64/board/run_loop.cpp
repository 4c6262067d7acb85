#include "emulator/c64/board/cpu_bus.h"
#include "emulator/cpu/mos6510/cpu.h"

namespace aula8::c64 {

void Board::runUntil(Cycle end, AccessLog* log) {
    while (m_now < end && !m_cpu.jammed) {
        m_deadline = std::min(end, updateInterrupts());
        if (log)
            runToDeadline(*log);
        else if (!takeInterrupt())
            runToDeadline();
    }
    idleUntil(end);
}

bool Board::takeInterrupt() {
    CpuBus bus(*this);
    mos6510::Cpu cpu(m_cpu, bus);
    if (!cpu.takeInterrupt())
        return false;
    m_cpu = cpu.state();
    m_now = bus.now();
    return true;
}

[[gnu::flatten, gnu::noinline]] void Board::runToDeadline() {
    CpuBus bus(*this);
    mos6510::Cpu cpu(m_cpu, bus);
    do
        cpu.step();
    while (bus.now() < m_deadline);
    m_cpu = cpu.state();
    m_now = bus.now();
}

} // namespace aula8::c64
