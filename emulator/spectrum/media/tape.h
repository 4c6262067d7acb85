#pragma once

#include "emulator/core/program.h"

namespace aula8::zx {

/// A tape as the ear socket hears it, with the bytes of the blocks that the ROM could read.
struct Tape {
    struct Pulse {
        std::uint32_t length : 31; ///< In T-states.
        std::uint32_t high : 1;
    };

    /// A stretch of signal. Pauses and comments lie between blocks.
    struct Block {
        Bytes data; ///< Flag, contents and checksum; empty unless the block has the ROM's own timing.
        std::uint32_t endOfLeader = 0; ///< The last pulse from which the whole block can still be read.
        std::uint32_t end = 0;
    };

    /// Takes "tap" and "tzx". Throws EmulatorError.
    static Tape read(const Medium& medium);
    /// A tape with no signal, which only the ROM trap can read. It costs next to nothing to make.
    static Tape ofBlocks(const std::vector<Bytes>& blocks);

    Medium file;
    std::vector<Pulse> pulses;
    std::vector<Block> blocks;
};

} // namespace aula8::zx
