#include "emulator/cpc/bus.h"
#include "emulator/cpu/z80/z80.h"

namespace aula8::cpc {

void Board::runCpu() {
    Bus bus(*this);
    z80::run(cpu, bus);
    m_clock = bus.now();
}

} // namespace aula8::cpc
