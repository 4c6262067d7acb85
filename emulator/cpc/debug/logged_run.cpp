#include "emulator/cpc/bus.h"
#include "emulator/cpu/z80/logging_bus.h"
#include "emulator/cpu/z80/z80.h"

namespace aula8::cpc {

void Board::runCpu(AccessLog& log) {
    m_clock = z80::run(cpu, z80::LoggingBus(Bus(*this), cpu, log));
}

} // namespace aula8::cpc
