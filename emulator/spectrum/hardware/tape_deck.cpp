#include "emulator/spectrum/hardware/tape_deck.h"

#include <algorithm>
#include <utility>

namespace aula8::zx {
namespace {

/// LD-BYTES keeps in AF' the flag byte that it wants, and a carry that is set to load and clear to verify.
std::uint8_t wantedFlag(const z80::Registers& cpu) {
    return cpu.otherAf >> 8;
}

} // namespace

const Tape::Block* TapeDeck::nextBlock() const {
    if (!m_tape)
        return nullptr;
    const auto found = std::ranges::lower_bound(m_tape->blocks, m_position, {}, &Tape::Block::endOfLeader);
    return found == m_tape->blocks.end() ? nullptr : &*found;
}

bool TapeDeck::canLoadBlock(const z80::Registers& cpu) const {
    const Tape::Block* block = nextBlock();
    if (!block || block->data.empty())
        return false;
    // A program may take the start of a block through the ROM and the rest by itself, or tell the ROM that there is no
    // flag byte. Those need the signal.
    const bool inPart = block->data[0] == wantedFlag(cpu) && block->data.size() > cpu.de() + 2U;
    return !inPart && !(cpu.otherAf & z80::Z);
}

std::optional<int> TapeDeck::loadBlock(z80::Registers& cpu, Memory& memory) {
    const Tape::Block& block = *nextBlock();
    const int number = static_cast<int>(&block - m_tape->blocks.data()) + 1;
    const bool wanted = block.data[0] == wantedFlag(cpu);
    const bool verifying = !(cpu.otherAf & z80::C);
    bool loaded = false;
    cpu.h = cpu.l = block.data[0];
    for (std::size_t index = 1; wanted && index < block.data.size(); ++index) {
        cpu.l = block.data[index];
        cpu.h ^= cpu.l;
        if (cpu.de() == 0) {
            loaded = cpu.h == 0;
            break;
        }
        if (!verifying)
            memory.write(cpu.ix, cpu.l);
        else if (memory.read(cpu.ix) != cpu.l)
            break;
        ++cpu.ix;
        cpu.setDe(cpu.de() - 1);
    }

    // The ROM ends with LD A,H and CP 1.
    cpu.a = cpu.h;
    cpu.f = loaded ? z80::S | z80::H | z80::N | z80::C : 0;
    cpu.setBc(0xB001);
    cpu.pc = memory.readWord(cpu.sp);
    cpu.sp += 2;

    m_position = block.end;
    m_intoPulse = m_timedReads = 0;
    m_playing = false;
    if (!hasMore())
        m_tape.reset();
    return wanted && !loaded ? std::optional(number) : std::nullopt;
}

std::optional<bool> TapeDeck::play(int time, std::uint8_t counter) {
    // A loader times pulses by counting in B between reads that come close together. No keyboard routine does.
    constexpr int longestGap = 500;
    constexpr int readsToBeSure = 8;
    const int elapsed = time - std::exchange(m_lastRead, time);
    const std::uint8_t counted = counter - std::exchange(m_lastCounter, counter);
    const bool timed = elapsed <= longestGap && (counted == 0x01 || counted == 0xFF);
    m_timedReads = timed ? std::min(m_timedReads + 1, readsToBeSure) : 0;

    if (m_playing)
        m_intoPulse += elapsed;
    if (m_timedReads == readsToBeSure)
        m_playing = m_loaderListened = true;
    if (!m_playing)
        return std::nullopt;

    const std::vector<Tape::Pulse>& pulses = m_tape->pulses;
    while (m_position < pulses.size() && m_intoPulse >= static_cast<int>(pulses[m_position].length))
        m_intoPulse -= pulses[m_position++].length;
    if (m_position < pulses.size())
        return pulses[m_position].high;
    // The last pulse needs an edge to end it.
    const bool level = !pulses.back().high;
    m_tape.reset();
    m_playing = false;
    return level;
}

void TapeDeck::endFrame(int length) {
    m_lastRead = std::max(m_lastRead - length, -length);
    m_playing = std::exchange(m_loaderListened, false) && m_playing;
}

} // namespace aula8::zx
