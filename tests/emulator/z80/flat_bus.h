#pragma once

#include "emulator/cpu/z80/registers.h"

#include <functional>

namespace aula8::test {

/// A Z80 with 64K of RAM and no wait states, which notes each machine cycle.
struct FlatZ80 {
    struct Cycle {
        enum Kind { Fetch, Read, Write, Idle, In, Out };

        Kind kind;
        int start;
        z80::Word address;
        z80::Byte value;
    };

    z80::Registers registers;
    Bytes memory = Bytes(0x10000);
    std::function<z80::Byte(z80::Word)> port = [](z80::Word address) { return address >> 8; };
    bool interruptLine = false;
    z80::Byte interruptData = 0xFF;
    int time = 0;
    std::vector<Cycle> cycles; ///< An idle T-state counts as one.

    /// One instruction with its prefixes, one interrupt, or one fetch of a halted CPU.
    void step();
    void runUntil(int deadline);
    void nmi();
};

} // namespace aula8::test
