#pragma once

#include "emulator/cpu/z80/core.h"

/// What HL, H, L and (HL) mean in an opcode, with and without an index prefix.
namespace aula8::z80 {

struct PlainOperands {
    static constexpr bool indexed = false;
    Registers& regs;

    AULA8_Z80_INLINE Byte byte(int field) const { return byteRegister(regs, field); }
    AULA8_Z80_INLINE void setByte(int field, Byte value) const { byteRegister(regs, field) = value; }
    AULA8_Z80_INLINE Word pair(int field) const { return wordRegister(regs, field); }
    AULA8_Z80_INLINE void setPair(int field, Word value) const { setWordRegister(regs, field, value); }
    AULA8_Z80_INLINE Word address(auto&) const { return regs.hl(); }
};

constexpr int hlField = 2;

struct IndexedOperands {
    static constexpr bool indexed = true;
    Registers& regs;
    Word& index;

    AULA8_Z80_INLINE Byte byte(int field) const {
        return field == 4 ? index >> 8 : field == 5 ? index : byteRegister(regs, field);
    }

    AULA8_Z80_INLINE void setByte(int field, Byte value) const {
        if (field == 4)
            index = word(value, index);
        else if (field == 5)
            index = word(index >> 8, value);
        else
            byteRegister(regs, field) = value;
    }

    AULA8_Z80_INLINE Word pair(int field) const { return field == hlField ? index : wordRegister(regs, field); }

    AULA8_Z80_INLINE void setPair(int field, Word value) const {
        if (field == hlField)
            index = value;
        else
            setWordRegister(regs, field, value);
    }

    AULA8_Z80_INLINE Word address(auto& cpu) const {
        const Word result = displace(cpu);
        cpu.idleOnOperand(5);
        return result;
    }

    /// Where a byte follows the displacement, the CPU reads it while it adds. Gives the address.
    AULA8_Z80_INLINE Word addressThenByte(auto& cpu, Byte& following) const {
        const Word result = displace(cpu);
        following = cpu.nextByte();
        cpu.idleOnOperand(2);
        return result;
    }

private:
    AULA8_Z80_INLINE Word displace(auto& cpu) const {
        return regs.memptr = index + static_cast<std::int8_t>(cpu.nextByte());
    }
};

} // namespace aula8::z80
