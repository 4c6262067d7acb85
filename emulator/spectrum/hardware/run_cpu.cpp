#include "emulator/cpu/z80/z80.h"
#include "emulator/spectrum/hardware/bus.h"

namespace aula8::zx {

// It has a file to itself because it is slow to compile.
[[gnu::flatten]] void Board::runCpu(int deadline) {
    latches.time = z80::run(cpu, Bus(*this, deadline));
}

} // namespace aula8::zx
