// Which chip answers at each address from $D000 to $DFFF, and what is wired to the CIAs' ports.
#include "emulator/c64/board/board.h"

namespace aula8::c64 {
namespace {

enum class Device { Vic, Sid, ColourRam, Cia1, Cia2, Nothing };

Device deviceAt(std::uint16_t address) {
    const int page = address >> 8 & 15;
    return static_cast<Device>(page < 12 ? page / 4 : std::min(page - 9, 5));
}

} // namespace

std::uint8_t Board::peek(std::uint16_t address) const {
    const std::uint8_t* block = m_memory.cpuBlock(address);
    return block ? block[address & 0xfff] : peekIo(address);
}

std::uint8_t Board::peekIo(std::uint16_t address) const {
    switch (deviceAt(address)) {
    case Device::Vic:
        return m_vic.peek(address & 0x3f);
    case Device::Sid:
        return m_sid.peek(address & 0x1f);
    case Device::ColourRam:
        return m_memory.colours[address & 0x3ff];
    case Device::Cia1:
        return peekCia(m_cia1, address);
    case Device::Cia2:
        return peekCia(m_cia2, address);
    default:
        return 0xff;
    }
}

std::uint8_t Board::readIo(std::uint16_t address, Cycle cycle) {
    if (address == 0xd000 + vic::Raster) // Games spend most of their time waiting on this one.
        return vic::rasterAt(cycle);
    switch (deviceAt(address)) {
    case Device::Vic:
        if ((address & 0x3e) == vic::SpriteHitSprite) // Once it is cleared, a collision can interrupt again.
            m_deadline = 0;
        return m_vic.read(address & 0x3f, cycle);
    case Device::Sid:
        return m_sid.read(address & 0x1f, cycle);
    case Device::ColourRam:
        return m_memory.colours[address & 0x3ff] | (m_vic.busData(cycle) & 0xf0);
    case Device::Cia1:
        return readCia(m_cia1, address, cycle);
    case Device::Cia2:
        return readCia(m_cia2, address, cycle);
    default:
        return m_vic.busData(cycle);
    }
}

std::uint8_t Board::readCia(cia::Cia& chip, std::uint16_t address, Cycle cycle) {
    const std::uint8_t value = chip.read(address & 15, cycle);
    if ((address & 15) == cia::InterruptControl)
        m_deadline = 0;
    return (address & 15) <= cia::PortB ? peekCia(chip, address) : value;
}

std::uint8_t Board::peekCia(const cia::Cia& chip, std::uint16_t address) const {
    const int index = address & 15;
    const std::uint8_t driven = chip.peek(index);
    if (&chip == &m_cia1 && index <= cia::PortB) {
        const PortLevels levels = m_keyboard.levels({chip.peek(cia::PortA), chip.peek(cia::PortB)});
        return index == cia::PortA ? levels.a : levels.b;
    }
    // With no drive on the serial bus, its clock and data inputs are just our own outputs, inverted.
    if (index == cia::PortA)
        return driven & ~(driven << 2 & 0xc0);
    return driven;
}

void Board::poke(std::uint16_t address, std::uint8_t value) {
    write(address, value, m_now - 1);
}

void Board::write(std::uint16_t address, std::uint8_t value, Cycle cycle) {
    keepPace(cycle);
    if (m_memory.isIo(address)) {
        writeIo(address, value, cycle);
    } else {
        m_vic.fetchThrough(cycle);
        if (address < 2)
            m_memory.writePort(address, value);
        else
            m_memory.ram[address] = value;
        m_vic.memoryWritten(address);
    }
    keepPace(cycle);
}

void Board::writeIo(std::uint16_t address, std::uint8_t value, Cycle cycle) {
    switch (deviceAt(address)) {
    case Device::Vic:
        m_vic.write(address & 0x3f, value, cycle);
        break;
    case Device::Sid:
        m_sid.write(address & 0x1f, value, cycle);
        return;
    case Device::ColourRam:
        m_vic.fetchThrough(cycle);
        m_memory.colours[address & 0x3ff] = value & 15;
        return;
    case Device::Cia1:
        m_cia1.write(address & 15, value, cycle);
        updateLightPen(cycle);
        break;
    case Device::Cia2:
        m_cia2.write(address & 15, value, cycle);
        if (const int bank = ~m_cia2.peek(cia::PortA) & 3; bank != m_memory.videoBank()) {
            m_vic.fetchThrough(cycle);
            m_memory.setVideoBank(bank);
            m_vic.forgetForecasts();
        }
        break;
    default:
        return;
    }
    m_deadline = 0; // The write may have brought an interrupt forward.
}

/// The VIC-II's light pen input is the fire button of joystick 1.
void Board::updateLightPen(Cycle cycle) {
    const bool low = !(peekCia(m_cia1, cia::PortB) & 0x10);
    if (low && !m_penLineLow)
        m_vic.triggerLightPen(cycle);
    m_penLineLow = low;
}

} // namespace aula8::c64
