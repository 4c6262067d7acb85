#pragma once

#include "emulator/cpu/z80/registers.h"
#include "emulator/spectrum/hardware/memory.h"
#include "emulator/spectrum/media/tape.h"

#include <memory>

namespace aula8::zx {

/// A tape recorder that needs no buttons. It hands whole blocks to the ROM's loader at once, and plays the signal to
/// any other loader, for as long as that one listens.
class TapeDeck {
public:
    /// Leaves the position alone, as a restored state has its own.
    void setTape(std::shared_ptr<const Tape> tape) { m_tape = std::move(tape); }
    const std::shared_ptr<const Tape>& tape() const { return m_tape; }
    bool hasMore() const { return nextBlock() != nullptr; }

    /// Whether loadBlock() can stand in for the ROM's loader, which is about to listen for a block.
    bool canLoadBlock(const z80::Registers& cpu) const;
    /// Leaves memory and the CPU as the ROM would on its return. Gives the block's number, from 1, if it was the kind
    /// that was asked for and yet failed.
    std::optional<int> loadBlock(z80::Registers& cpu, Memory& memory);

    /// The level at the ear socket, if the tape is playing. `counter` is register B.
    std::optional<bool> listen(int time, std::uint8_t counter) { return m_tape ? play(time, counter) : std::nullopt; }
    bool isPlaying() const { return m_playing; }
    void endFrame(int length);

    void serialize(auto& archive) {
        archive(m_position, m_intoPulse, m_lastRead, m_lastCounter, m_timedReads, m_playing, m_loaderListened);
    }

private:
    const Tape::Block* nextBlock() const;
    std::optional<bool> play(int time, std::uint8_t counter);

    std::shared_ptr<const Tape> m_tape;
    std::uint32_t m_position = 0; ///< A pulse.
    int m_intoPulse = 0;
    int m_lastRead = 0;
    std::uint8_t m_lastCounter = 0;
    int m_timedReads = 0;
    bool m_playing = false;
    bool m_loaderListened = false; ///< In this frame.
};

} // namespace aula8::zx
