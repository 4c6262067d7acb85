#include "emulator/cpu/z80/z80.h"
#include "emulator/spectrum/hardware/bus.h"

namespace aula8::zx {

// It has a file to itself because it is slow to compile.
void Board::runCpu(int deadline) {
    Bus bus(*this, deadline);
    z80::run(cpu, bus);
}

} // namespace aula8::zx
