#include "emulator/c64/board/memory.h"

namespace aula8::c64 {

Memory::Memory(const RomSet& roms)
    : m_kernal(roms.at(kernalRom)), m_basic(roms.at(basicRom)), m_characters(roms.at(characterRom)) {
    powerOn();
}

void Memory::powerOn() {
    ram.fill(0);
    colours.fill(0);
    m_portOutput = m_portPins = m_videoBank = 0;
    for (std::size_t block = 0; block < m_cpuBlocks.size(); ++block)
        m_cpuBlocks[block] = &ram[block << 12];
    writePort(0, 0);
}

void Memory::writePort(std::uint16_t address, std::uint8_t value) {
    // The three banking lines and the tape's switch have pull-ups, and the tape motor's transistor pulls its pin down.
    constexpr std::uint8_t pulledUp = 0x17;
    constexpr std::uint8_t floating = 0xc8;
    (address == 0 ? ram[0] : m_portOutput) = value;
    const std::uint8_t outputs = ram[0];
    m_portPins = (m_portOutput & outputs) | (((m_portPins & floating) | pulledUp) & ~outputs);
    ram[1] = m_portPins;
    remap();
}

void Memory::setVideoBank(int bank) {
    m_videoBank = bank;
    remap();
}

void Memory::remap() {
    const bool loram = m_portPins & 1;
    const bool hiram = m_portPins & 2;
    const bool charen = m_portPins & 4;
    for (const int half : {0, 1}) {
        m_cpuBlocks[0xa + half] = (loram && hiram ? m_basic.data() : &ram[0xa000]) + half * 0x1000;
        m_cpuBlocks[0xe + half] = (hiram ? m_kernal.data() : &ram[0xe000]) + half * 0x1000;
    }
    m_cpuBlocks[0xd] = !loram && !hiram ? &ram[0xd000] : charen ? nullptr : m_characters.data();

    for (std::size_t block = 0; block < m_videoBlocks.size(); ++block)
        m_videoBlocks[block] = &ram[m_videoBank << 14 | block << 12];
    if (m_videoBank % 2 == 0)
        m_videoBlocks[1] = m_characters.data();
}

} // namespace aula8::c64
