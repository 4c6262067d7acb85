#include "emulator/cpu/z80/logging_bus.h"
#include "emulator/cpu/z80/z80.h"
#include "emulator/spectrum/hardware/bus.h"

namespace aula8::zx {

void Board::runCpu(int deadline, AccessLog& log) {
    latches.time = z80::run(cpu, z80::LoggingBus(Bus(*this, deadline), cpu, log));
}

} // namespace aula8::zx
