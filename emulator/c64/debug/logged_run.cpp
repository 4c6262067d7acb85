#include "emulator/c64/board/cpu_bus.h"
#include "emulator/cpu/mos6510/cpu.h"
#include "emulator/cpu/mos6510/logging_bus.h"

namespace aula8::c64 {

void Board::runToDeadline(AccessLog& log) {
    mos6510::LoggingBus bus(CpuBus(*this), m_now - m_now % cyclesPerFrame, log);
    mos6510::Cpu cpu(m_cpu, bus);
    if (!bus.interrupt(cpu)) {
        do
            bus.step(cpu);
        while (bus.now() < m_deadline);
    }
    m_cpu = cpu.state();
    m_now = bus.now();
}

} // namespace aula8::c64
