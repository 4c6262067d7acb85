#pragma once

#include "emulator/cpu/z80/arithmetic.h"

/// The instructions after an ED prefix.
namespace aula8::z80 {

/// A block instruction repeats by stepping back to itself, which leaks PC into X and Y.
AULA8_Z80_INLINE void repeatBlock(auto& cpu, Word addressOnBus) {
    cpu.bus.idle(addressOnBus, 5);
    cpu.pc -= 2;
    cpu.regs.memptr = cpu.pc + 1;
    cpu.setFlags((cpu.regs.f & ~XY) | (cpu.pc >> 8 & XY));
}

/// Counts BC down, and gives P/V for it and X and Y for the byte that passed through the ALU.
AULA8_Z80_INLINE Byte countBlock(Registers& regs, Byte passed) {
    const Word remaining = regs.bc() - 1;
    regs.setBc(remaining);
    return (remaining != 0 ? PV : 0) | (passed & X) | (passed << 4 & Y);
}

/// LDI, LDD, LDIR and LDDR.
AULA8_Z80_INLINE void copyBlock(auto& cpu, int direction, bool repeating) {
    Registers& regs = cpu.regs;
    for (Word from = regs.hl(), to = regs.de();; from += direction, to += direction) {
        const Byte value = cpu.bus.read(from);
        cpu.bus.write(to, value);
        cpu.bus.idle(to, 2);
        regs.setHl(from + direction);
        regs.setDe(to + direction);
        cpu.setFlags((regs.f & (S | Z | C)) | countBlock(regs, value + regs.a));
        if (!repeating || !(regs.f & PV))
            return;
        repeatBlock(cpu, to);

        // Programs spend much of their time here, so the next turn skips the decoding, unless the copy may have reached
        // the instruction itself, through any page of 16K.
        const bool overwritten = ((to - cpu.pc) & 0x3FFF) < 2;
        if (overwritten || cpu.bus.now() >= cpu.limit || cpu.bus.stopsAt(cpu.pc)) [[unlikely]]
            return;
        cpu.fetch();
        cpu.fetch();
    }
}

/// CPI, CPD, CPIR and CPDR.
AULA8_Z80_INLINE void searchBlock(auto& cpu, int direction, bool repeating) {
    Registers& regs = cpu.regs;
    const Word address = regs.hl();
    const Byte value = cpu.bus.read(address);
    cpu.bus.idle(address, 5);
    const Byte difference = regs.a - value;
    const Byte halfCarry = (regs.a ^ value ^ difference) & H;
    regs.setHl(address + direction);
    regs.memptr += direction;
    cpu.setFlags((regs.f & C) | N | halfCarry | (logicFlags[difference] & (S | Z)) |
                 countBlock(regs, difference - (halfCarry != 0)));
    if (repeating && (regs.f & PV) && difference != 0)
        repeatBlock(cpu, address);
}

/// INI, IND, OUTI, OUTD and their repeating forms.
AULA8_Z80_INLINE void transferBlock(auto& cpu, bool output, int direction, bool repeating) {
    Registers& regs = cpu.regs;
    const Word address = regs.hl();
    regs.setHl(address + direction);
    cpu.idle(1);
    Byte value = 0;
    if (output) {
        value = cpu.bus.read(address);
        --regs.b;
        regs.memptr = regs.bc() + direction;
        cpu.out(regs.bc(), value);
    } else {
        value = cpu.in(regs.bc());
        regs.memptr = regs.bc() + direction;
        cpu.bus.write(address, value);
        --regs.b;
    }
    const int sum = value + (output ? regs.l : static_cast<Byte>(regs.c + direction));
    const bool carry = sum > 0xFF;
    cpu.setFlags(resultFlags(regs.b) | (value >> 6 & N) | (carry ? H | C : 0) | (logicFlags[(sum & 7) ^ regs.b] & PV));
    if (!repeating || regs.b == 0)
        return;

    // While stepping back, the ALU counts B once more, and H and P/V show it.
    repeatBlock(cpu, output ? regs.bc() : address);
    const Byte counted = !carry ? regs.b : value & 0x80 ? regs.b - 1 : regs.b + 1;
    cpu.setFlags(((regs.f & ~H) | ((counted ^ regs.b) & H)) ^ (~logicFlags[counted & 7] & PV));
}

/// RLD and RRD.
AULA8_Z80_INLINE void rotateDigits(auto& cpu, bool left) {
    Registers& regs = cpu.regs;
    const Word address = regs.hl();
    const Byte value = cpu.bus.read(address);
    cpu.bus.idle(address, 4);
    cpu.bus.write(address, static_cast<Byte>(left ? value << 4 | (regs.a & 0x0F) : regs.a << 4 | value >> 4));
    regs.a = (regs.a & 0xF0) | (left ? value >> 4 : value & 0x0F);
    regs.memptr = address + 1;
    cpu.setFlags((regs.f & C) | logicFlags[regs.a]);
}

/// LD I,A; LD R,A; LD A,I; LD A,R.
AULA8_Z80_INLINE void moveSpecialRegister(auto& cpu, int operation) {
    Registers& regs = cpu.regs;
    cpu.idle(1);
    if (operation == 0) {
        regs.i = regs.a;
    } else if (operation == 1) {
        cpu.refresh = regs.r = regs.a;
    } else {
        regs.a = operation == 2 ? regs.i : cpu.r();
        cpu.setFlags((regs.f & C) | resultFlags(regs.a) | (regs.iff2 ? PV : 0));
        regs.afterLdAir = true;
        cpu.checkNext();
    }
}

/// Opcodes 40 to 7F.
AULA8_Z80_INLINE void executeExtendedSingle(auto& cpu, Byte opcode) {
    Registers& regs = cpu.regs;
    const int y = opcode >> 3 & 7;
    switch (opcode & 7) {
    case 0: { // IN r,(C)
        regs.memptr = regs.bc() + 1;
        const Byte value = cpu.in(regs.bc());
        cpu.setFlags((regs.f & C) | logicFlags[value]);
        if (y != memoryField)
            byteRegister(regs, y) = value;
        break;
    }
    case 1: // OUT (C),r
        regs.memptr = regs.bc() + 1;
        cpu.out(regs.bc(), y == memoryField ? 0 : byteRegister(regs, y));
        break;
    case 2:
        cpu.idle(7);
        carryIntoHl(cpu, wordRegister(regs, y / 2), y % 2 == 0);
        break;
    case 3:
        if (y % 2 == 0)
            cpu.storeWord(wordRegister(regs, y / 2));
        else
            setWordRegister(regs, y / 2, cpu.loadWord());
        break;
    case 4: // NEG
        regs.a = subtract(cpu, 0, regs.a, 0);
        break;
    case 5: // RETN and RETI
        regs.iff1 = regs.iff2;
        cpu.jump(cpu.pop());
        cpu.checkNext();
        break;
    case 6:
        regs.interruptMode = y % 4 == 0 ? 0 : y % 4 - 1;
        break;
    default:
        if (y < 4)
            moveSpecialRegister(cpu, y);
        else if (y < 6)
            rotateDigits(cpu, y == 5);
    }
}

/// Opcodes with no instruction do nothing.
AULA8_Z80_INLINE void executeExtended(auto& cpu) {
    const Byte opcode = cpu.fetch();
    const int direction = opcode & 0x08 ? -1 : 1;
    const bool repeating = opcode & 0x10;
    const int block = opcode & ~0x18;
    if (block == 0xA0)
        copyBlock(cpu, direction, repeating);
    else if (opcode >> 6 == 1)
        executeExtendedSingle(cpu, opcode);
    else if (block == 0xA1)
        searchBlock(cpu, direction, repeating);
    else if (block == 0xA2 || block == 0xA3)
        transferBlock(cpu, block == 0xA3, direction, repeating);
}

} // namespace aula8::z80
