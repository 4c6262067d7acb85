#include "emulator/cpc/memory/memory.h"

#include <algorithm>

namespace aula8::cpc {

Memory::Memory(ByteView rom, int banks) : m_ramSize(banks * bankSize) {
    std::ranges::copy(rom.first(std::min(rom.size(), romSize)), m_rom.begin());
    map();
}

void Memory::powerOn() {
    m_ram.fill(0);
    m_romSwitches = m_layout = 0;
    map();
}

void Memory::switchRoms(std::uint8_t value) {
    m_romSwitches = value & 0x0C;
    map();
}

void Memory::switchRam(std::uint8_t value) {
    if (m_ramSize > bankSize)
        m_layout = value & 7;
    map();
}

void Memory::map() {
    static constexpr unsigned layouts[8][4] = {{0, 1, 2, 3}, {0, 1, 2, 7}, {4, 5, 6, 7}, {0, 3, 2, 7},
                                               {0, 4, 2, 3}, {0, 5, 2, 3}, {0, 6, 2, 3}, {0, 7, 2, 3}};
    for (unsigned page = 0; page < 4; ++page) {
        const unsigned start = layouts[m_layout][page] * pageSize;
        m_readPages[page] = &m_ram[start];
        m_writeShifts[page] = start - page * pageSize;
    }
    if (lowerRomOn())
        m_readPages[0] = m_rom.data();
    if (upperRomOn())
        m_readPages[3] = &m_rom[pageSize];
}

} // namespace aula8::cpc
