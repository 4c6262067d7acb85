#pragma once

#include "emulator/cpu/z80/bus.h"

#include <limits>

namespace aula8::z80 {

/// A running CPU: its registers, its bus, and the steps from which instructions are made. The busiest registers are
/// copied here for the length of a run, so a bus sees stale values of PC, R and Q in Registers.
template <class MachineBus>
struct Core {
    Registers& regs;
    MachineBus bus; ///< A reference, or the bus itself.
    Word pc = regs.pc;
    Byte refresh = regs.r; ///< Its low seven bits are those of R.
    Byte q = regs.q;
    Byte previousQ = 0;
    int limit = 0; ///< Instructions follow one another unchecked until this time.

    AULA8_Z80_INLINE void store() {
        regs.pc = pc;
        regs.r = r();
        regs.q = q;
    }

    /// Makes the run loop look at interrupts and the deadline before the next instruction.
    AULA8_Z80_INLINE void checkNext() { limit = std::numeric_limits<int>::min(); }

    AULA8_Z80_INLINE Byte r() const { return (regs.r & 0x80) | (refresh & 0x7F); }
    AULA8_Z80_INLINE void setFlags(Byte flags) { q = regs.f = flags; }

    AULA8_Z80_INLINE Byte fetch() {
        ++refresh;
        return bus.fetch(pc++);
    }

    /// Internal T-states after a fetch, with the refresh address on the bus.
    AULA8_Z80_INLINE void idle(int tStates) { bus.idle(word(regs.i, r()), tStates); }
    /// Internal T-states after reading an operand.
    AULA8_Z80_INLINE void idleOnOperand(int tStates) { bus.idle(static_cast<Word>(pc - 1), tStates); }

    AULA8_Z80_INLINE Byte nextByte() { return bus.read(pc++); }
    AULA8_Z80_INLINE Word nextWord() {
        const Byte low = nextByte();
        return word(nextByte(), low);
    }

    AULA8_Z80_INLINE Word readWord(Word address) {
        const Byte low = bus.read(address);
        return word(bus.read(static_cast<Word>(address + 1)), low);
    }

    /// LD rr,(nn)
    AULA8_Z80_INLINE Word loadWord() {
        const Word address = nextWord();
        regs.memptr = address + 1;
        return readWord(address);
    }

    /// LD (nn),rr
    AULA8_Z80_INLINE void storeWord(Word value) {
        const Word address = nextWord();
        regs.memptr = address + 1;
        bus.write(address, static_cast<Byte>(value));
        bus.write(static_cast<Word>(address + 1), static_cast<Byte>(value >> 8));
    }

    AULA8_Z80_INLINE void push(Word value) {
        const Word sp = regs.sp -= 2;
        bus.write(static_cast<Word>(sp + 1), static_cast<Byte>(value >> 8));
        bus.write(sp, static_cast<Byte>(value));
    }

    AULA8_Z80_INLINE Word pop() {
        const Word sp = regs.sp;
        regs.sp = sp + 2;
        return readWord(sp);
    }

    AULA8_Z80_INLINE void jump(Word address) { regs.memptr = pc = address; }
    AULA8_Z80_INLINE void call(Word address) {
        push(pc);
        jump(address);
    }

    AULA8_Z80_INLINE Byte in(Word port) {
        checkNext();
        return bus.in(port);
    }

    AULA8_Z80_INLINE void out(Word port, Byte value) {
        checkNext();
        bus.out(port, value);
    }
};

/// The register that three bits of an opcode name. 6 stands for memory, and is the caller's business.
AULA8_Z80_INLINE Byte& byteRegister(Registers& regs, int field) {
    static constexpr Byte Registers::* members[] = {&Registers::b, &Registers::c, &Registers::d, &Registers::e,
                                                    &Registers::h, &Registers::l, nullptr,       &Registers::a};
    return regs.*members[field];
}

constexpr int memoryField = 6;

/// The pair that two bits of an opcode name: BC, DE, HL or SP.
AULA8_Z80_INLINE Word wordRegister(const Registers& regs, int field) {
    return field == 0 ? regs.bc() : field == 1 ? regs.de() : field == 2 ? regs.hl() : regs.sp;
}

AULA8_Z80_INLINE void setWordRegister(Registers& regs, int field, Word value) {
    if (field == 0)
        regs.setBc(value);
    else if (field == 1)
        regs.setDe(value);
    else if (field == 2)
        regs.setHl(value);
    else
        regs.sp = value;
}

} // namespace aula8::z80
