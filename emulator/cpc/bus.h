#pragma once

#include "emulator/cpc/board.h"

namespace aula8::cpc {

/// The gate array holds WAIT for three T-states in four, to read the screen. So the T-state in which a machine cycle
/// looks at WAIT always falls at the same point of a microsecond: the second of a memory cycle, the third of an I/O
/// cycle and the fourth of an interrupt's. Every published instruction time follows from that.
class Board::Bus {
public:
    explicit Bus(Board& board) : m_board(board), m_clock(board.m_clock) {}

    AULA8_Z80_INLINE z80::Byte fetch(z80::Word address) {
        m_clock = aligned(m_clock) + 4;
        return m_board.memory.read(address);
    }

    AULA8_Z80_INLINE z80::Byte read(z80::Word address) {
        m_clock = aligned(m_clock) + 3;
        return m_board.memory.read(address);
    }

    AULA8_Z80_INLINE void write(z80::Word address, z80::Byte value) {
        const int start = aligned(m_clock);
        const unsigned place = m_board.memory.place(address);
        const Video::Unread& unread = m_board.m_unread;
        if (start >= unread.until || place - unread.first < unread.size) [[unlikely]]
            m_board.catchUp(start);
        m_board.memory.ram().data()[place] = value;
        m_clock = start + 3;
    }

    z80::Byte stored(z80::Word address) const { return m_board.memory.ram()[m_board.memory.place(address)]; }

    AULA8_Z80_INLINE void idle(z80::Word /*address*/, int tStates) { m_clock += tStates; }

    AULA8_Z80_INLINE z80::Byte in(z80::Word port) { return m_board.in(port, ioCycle()); }
    AULA8_Z80_INLINE void out(z80::Word port, z80::Byte value) { m_board.out(port, value, ioCycle()); }

    AULA8_Z80_INLINE bool interruptRequested() const { return m_board.video.interrupt(); }
    AULA8_Z80_INLINE z80::Byte acknowledgeInterrupt() {
        const int start = aligned(m_clock + 2);
        m_board.catchUp(start);
        m_board.video.gateArray.acknowledgeInterrupt();
        m_clock = start + 4;
        return 0xFF;
    }

    AULA8_Z80_INLINE int now() const { return m_clock; }
    AULA8_Z80_INLINE int deadline() const { return m_board.m_deadline; }

    AULA8_Z80_INLINE int waitHalted(z80::Word /*address*/) {
        const int start = aligned(m_clock);
        m_clock = std::max(start + 4, aligned(deadline()));
        return (m_clock - start) / 4;
    }

    /// It never stops, but notices the reset entry, which is the first eight bytes of any firmware.
    AULA8_Z80_INLINE bool stopsAt(z80::Word address) {
        if (address < 8) [[unlikely]]
            m_board.passResetEntry();
        return false;
    }

private:
    AULA8_Z80_INLINE static int aligned(int clock) { return (clock + 3) & ~3; }

    /// Gives the clock at which the device is reached.
    AULA8_Z80_INLINE int ioCycle() {
        const int reached = aligned(m_clock + 1);
        m_clock = reached + 3;
        return reached;
    }

    Board& m_board;
    int m_clock;
};

} // namespace aula8::cpc
