#pragma once

#include "emulator/cpu/z80/arithmetic.h"

/// The instructions after a CB prefix.
namespace aula8::z80 {

constexpr bool isBitTest(Byte opcode) {
    return opcode >> 6 == 1;
}

/// BIT takes X and Y from `leaked`.
AULA8_Z80_INLINE Byte applyBitOperation(auto& cpu, Byte opcode, Byte value, Byte leaked) {
    const int field = opcode >> 3 & 7;
    switch (opcode >> 6) {
    case 0: {
        const unsigned result = shift(field, value, cpu.regs.f & C);
        cpu.setFlags(logicFlags[result & 0xFF] | result >> 8);
        return result;
    }
    case 1:
        cpu.setFlags((logicFlags[value & 1 << field] & ~XY) | (leaked & XY) | (cpu.regs.f & C) | H);
        return value;
    case 2:
        return value & ~(1 << field);
    default:
        return value | 1 << field;
    }
}

/// After an index prefix, a register in the opcode gets a copy of the result.
AULA8_Z80_INLINE void executeBitsInMemory(auto& cpu, Byte opcode, Word address) {
    const Byte value = cpu.bus.read(address);
    cpu.bus.idle(address, 1);
    const Byte result = applyBitOperation(cpu, opcode, value, cpu.regs.memptr >> 8);
    if (isBitTest(opcode))
        return;
    cpu.bus.write(address, result);
    if ((opcode & 7) != memoryField)
        byteRegister(cpu.regs, opcode & 7) = result;
}

AULA8_Z80_INLINE void executeBits(auto& cpu) {
    const Byte opcode = cpu.fetch();
    if ((opcode & 7) == memoryField) {
        executeBitsInMemory(cpu, opcode, cpu.regs.hl());
    } else {
        Byte& operand = byteRegister(cpu.regs, opcode & 7);
        operand = applyBitOperation(cpu, opcode, operand, operand);
    }
}

} // namespace aula8::z80
