#pragma once

#include "emulator/core/machine.h"

#include <cstdint>

/// The instructions must melt into the run loop, so that the clock and the program counter stay in host registers.
#define AULA8_Z80_INLINE [[gnu::always_inline]] inline

namespace aula8::z80 {

using Byte = std::uint8_t;
using Word = std::uint16_t;

constexpr Word word(Byte high, Byte low) {
    return high << 8 | low;
}

/// The bits of F. X and Y are the undocumented ones.
enum Flag : Byte { C = 0x01, N = 0x02, PV = 0x04, X = 0x08, H = 0x10, Y = 0x20, Z = 0x40, S = 0x80, XY = X | Y };

/// The complete state of the CPU, as plain data with no padding.
struct Registers {
    // The halves of a pair lie apart. Side by side, the compiler would read them as one word, and a host CPU stalls on
    // a word that has just been written as bytes.
    Byte b = 0, d = 0, h = 0, a = 0xFF;
    Byte c = 0, e = 0, l = 0, f = 0xFF;
    Word ix = 0, iy = 0, sp = 0xFFFF, pc = 0;
    Word otherAf = 0, otherBc = 0, otherDe = 0, otherHl = 0;
    Word memptr = 0;
    Byte i = 0, r = 0;
    Byte interruptMode = 0;
    bool iff1 = false, iff2 = false;
    bool halted = false;     ///< PC is then past the HALT.
    bool afterEi = false;    ///< No interrupt comes before the next instruction.
    bool afterLdAir = false; ///< An interrupt straight after LD A,I or LD A,R clears P/V.
    Byte q = 0;              ///< F if the last instruction set the flags, else 0. SCF and CCF reveal it.
    Byte pendingPrefix = 0;  ///< A prefix that followed another and has been fetched.

    Word af() const { return word(a, f); }
    Word bc() const { return word(b, c); }
    Word de() const { return word(d, e); }
    Word hl() const { return word(h, l); }
    void setAf(Word value) { a = value >> 8, f = value; }
    void setBc(Word value) { b = value >> 8, c = value; }
    void setDe(Word value) { d = value >> 8, e = value; }
    void setHl(Word value) { h = value >> 8, l = value; }

    bool operator==(const Registers&) const = default;
};

/// For Machine::registers().
std::vector<RegisterValue> listRegisters(const Registers& registers);

/// The fault of a CPU that waits for an interrupt that it will never take.
std::optional<Fault> haltedForGood(const Registers& registers);

} // namespace aula8::z80
