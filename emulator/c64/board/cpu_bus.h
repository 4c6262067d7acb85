#pragma once

#include "emulator/c64/board/board.h"

namespace aula8::c64 {

/// The board as the CPU sees it. Plain memory is reached inline; all else goes to the board. The clock is kept here
/// while the CPU runs, so that it can stay in one of the host's registers.
class CpuBus {
public:
    explicit CpuBus(Board& board) : m_board(board), m_now(board.m_now) {}

    Cycle now() const { return m_now; }

    std::uint8_t fetchOpcode(std::uint16_t address) {
        if (address >= Memory::firstBanked && address == m_board.m_resetEntry && m_board.m_memory.kernalVisible())
            [[unlikely]]
            m_board.noteMishap({Mishap::Kind::Reset, address});
        return read(address);
    }

    std::uint8_t read(std::uint16_t address) {
        const Cycle cycle = takeReadCycle(address);
        const Memory& memory = m_board.m_memory;
        if (address < Memory::firstBanked) [[likely]]
            return memory.ram[address];
        const std::uint8_t* block = memory.cpuBlock(address);
        return block ? block[address & 0xfff] : m_board.readIo(address, cycle);
    }

    void dummyRead(std::uint16_t address) {
        const Cycle cycle = takeReadCycle(address);
        if (m_board.m_memory.isIo(address)) [[unlikely]]
            m_board.readIo(address, cycle);
    }

    void write(std::uint16_t address, std::uint8_t value) {
        const Cycle cycle = m_now++;
        if (address < 2 || m_board.m_memory.isIo(address) || m_board.m_vic.watches(address))
            m_board.write(address, value, cycle);
        else
            m_board.m_memory.ram[address] = value;
    }

    std::uint8_t stored(std::uint16_t address) const {
        return m_board.m_memory.isIo(address) ? m_board.peekIo(address) : m_board.m_memory.ram[address];
    }

    bool irqLowAt(Cycle cycle) const {
        return m_board.m_vic.irq().lowAt(cycle) || m_board.m_cia1.interrupt().lowAt(cycle);
    }
    bool nmiPendingAt(Cycle cycle) {
        m_board.m_cia2.updateInterrupt(cycle);
        return m_board.nmiPendingAt(cycle);
    }
    void acknowledgeNmi() { m_board.m_nmiTakenAt = m_now - 2; }
    void needsAttention() { m_board.m_deadline = 0; }
    void breakExecuted(std::uint16_t address) { m_board.noteBreak(address); }

private:
    Cycle takeReadCycle(std::uint16_t address) {
        if (m_now >= m_board.m_vic.busNeededAt()) [[unlikely]]
            m_now = m_board.waitForBus(address, m_now);
        return m_now++;
    }

    Board& m_board;
    Cycle m_now;
};

} // namespace aula8::c64
