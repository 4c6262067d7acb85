#pragma once

#include "emulator/cpu/z80/bit_instructions.h"
#include "emulator/cpu/z80/extended_instructions.h"
#include "emulator/cpu/z80/operands.h"

#include <utility>

/// The one-byte opcodes, decoded at compile time from their fields: xxyyyzzz.
namespace aula8::z80 {

/// NZ, Z, NC, C, PO, PE, P and M.
template <int condition>
AULA8_Z80_INLINE bool holds(const Registers& regs) {
    constexpr Byte flag = std::array{Z, C, PV, S}[condition / 2];
    return ((regs.f & flag) != 0) == (condition % 2 == 1);
}

template <int field>
AULA8_Z80_INLINE Byte readOperand(auto& cpu, auto operands) {
    if constexpr (field == memoryField)
        return cpu.bus.read(operands.address(cpu));
    else
        return operands.byte(field);
}

AULA8_Z80_INLINE void jumpRelative(auto& cpu, bool taken) {
    const auto offset = static_cast<std::int8_t>(cpu.nextByte());
    if (taken) {
        cpu.idleOnOperand(5);
        cpu.jump(cpu.pc + offset);
    }
}

/// LD to and from (BC), (DE) and (nn).
template <int y>
AULA8_Z80_INLINE void loadIndirect(auto& cpu, auto operands) {
    Registers& regs = cpu.regs;
    if constexpr (y == 4) {
        cpu.storeWord(operands.pair(hlField));
    } else if constexpr (y == 5) {
        operands.setPair(hlField, cpu.loadWord());
    } else {
        const Word address = y < 4 ? operands.pair(y / 2) : cpu.nextWord();
        if constexpr (y % 2 == 0) {
            regs.memptr = word(regs.a, address + 1);
            cpu.bus.write(address, regs.a);
        } else {
            regs.memptr = address + 1;
            regs.a = cpu.bus.read(address);
        }
    }
}

/// INC and DEC.
template <int field, int change>
AULA8_Z80_INLINE void countOperand(auto& cpu, auto operands) {
    if constexpr (field == memoryField) {
        const Word address = operands.address(cpu);
        const Byte value = cpu.bus.read(address);
        cpu.bus.idle(address, 1);
        cpu.bus.write(address, count<change>(cpu, value));
    } else {
        operands.setByte(field, count<change>(cpu, operands.byte(field)));
    }
}

template <int field, class Operands>
AULA8_Z80_INLINE void loadImmediate(auto& cpu, Operands operands) {
    if constexpr (field != memoryField) {
        operands.setByte(field, cpu.nextByte());
    } else if constexpr (Operands::indexed) {
        Byte value = 0;
        const Word address = operands.addressThenByte(cpu, value);
        cpu.bus.write(address, value);
    } else {
        cpu.bus.write(cpu.regs.hl(), cpu.nextByte());
    }
}

/// Opcodes 00 to 3F.
template <int y, int z>
AULA8_Z80_INLINE void executeFirstQuarter(auto& cpu, auto operands) {
    Registers& regs = cpu.regs;
    if constexpr (z == 0 && y == 1) { // EX AF,AF'
        regs.setAf(std::exchange(regs.otherAf, regs.af()));
    } else if constexpr (z == 0 && y == 2) { // DJNZ
        cpu.idle(1);
        jumpRelative(cpu, --regs.b != 0);
    } else if constexpr (z == 0 && y == 3) {
        jumpRelative(cpu, true);
    } else if constexpr (z == 0 && y >= 4) {
        jumpRelative(cpu, holds<y - 4>(regs));
    } else if constexpr (z == 1 && y % 2 == 0) { // LD rr,nn
        operands.setPair(y / 2, cpu.nextWord());
    } else if constexpr (z == 1) { // ADD HL,rr
        cpu.idle(7);
        operands.setPair(hlField, addWords(cpu, operands.pair(hlField), operands.pair(y / 2)));
    } else if constexpr (z == 2) {
        loadIndirect<y>(cpu, operands);
    } else if constexpr (z == 3) { // INC rr and DEC rr
        cpu.idle(2);
        operands.setPair(y / 2, operands.pair(y / 2) + (y % 2 == 0 ? 1 : -1));
    } else if constexpr (z == 4 || z == 5) {
        countOperand<y, z == 4 ? 1 : -1>(cpu, operands);
    } else if constexpr (z == 6) {
        loadImmediate<y>(cpu, operands);
    } else if constexpr (z == 7) {
        changeAccumulator<y>(cpu);
    }
}

/// Opcodes 40 to 7F. Beside (IX+d), H and L are themselves.
template <int to, int from>
AULA8_Z80_INLINE void executeLoad(auto& cpu, auto operands) {
    if constexpr (to == memoryField && from == memoryField) {
        cpu.regs.halted = true;
        cpu.checkNext();
    } else if constexpr (to == memoryField) {
        cpu.bus.write(operands.address(cpu), byteRegister(cpu.regs, from));
    } else if constexpr (from == memoryField) {
        byteRegister(cpu.regs, to) = readOperand<from>(cpu, operands);
    } else {
        operands.setByte(to, operands.byte(from));
    }
}

AULA8_Z80_INLINE void jumpAbsolute(auto& cpu, bool taken) {
    const Word address = cpu.regs.memptr = cpu.nextWord();
    if (taken)
        cpu.pc = address;
}

AULA8_Z80_INLINE void callAbsolute(auto& cpu, bool taken) {
    const Word address = cpu.regs.memptr = cpu.nextWord();
    if (taken) {
        cpu.idleOnOperand(1);
        cpu.call(address);
    }
}

/// EX (SP),HL
AULA8_Z80_INLINE void exchangeWithStack(auto& cpu, auto operands) {
    const Word top = cpu.pop();
    cpu.bus.idle(static_cast<Word>(cpu.regs.sp - 1), 1);
    cpu.push(operands.pair(hlField));
    cpu.bus.idle(cpu.regs.sp, 2);
    operands.setPair(hlField, cpu.regs.memptr = top);
}

/// The opcodes from C0 up that belong to no row of eight. The run loop takes DD and FD.
template <int opcode, class Operands>
AULA8_Z80_INLINE void executeIrregular(auto& cpu, Operands operands) {
    Registers& regs = cpu.regs;
    if constexpr (opcode == 0xC3) {
        jumpAbsolute(cpu, true);
    } else if constexpr (opcode == 0xC9) { // RET
        cpu.jump(cpu.pop());
    } else if constexpr (opcode == 0xCB && Operands::indexed) {
        Byte operation = 0;
        const Word address = operands.addressThenByte(cpu, operation);
        executeBitsInMemory(cpu, operation, address);
    } else if constexpr (opcode == 0xCB) {
        executeBits(cpu);
    } else if constexpr (opcode == 0xCD) {
        callAbsolute(cpu, true);
    } else if constexpr (opcode == 0xD3) { // OUT (n),A
        const Byte port = cpu.nextByte();
        regs.memptr = word(regs.a, port + 1);
        cpu.out(word(regs.a, port), regs.a);
    } else if constexpr (opcode == 0xD9) { // EXX
        regs.setBc(std::exchange(regs.otherBc, regs.bc()));
        regs.setDe(std::exchange(regs.otherDe, regs.de()));
        regs.setHl(std::exchange(regs.otherHl, regs.hl()));
    } else if constexpr (opcode == 0xDB) { // IN A,(n)
        const Word port = word(regs.a, cpu.nextByte());
        regs.memptr = port + 1;
        regs.a = cpu.in(port);
    } else if constexpr (opcode == 0xE3) {
        exchangeWithStack(cpu, operands);
    } else if constexpr (opcode == 0xE9) { // JP (HL)
        cpu.pc = operands.pair(hlField);
    } else if constexpr (opcode == 0xEB) { // EX DE,HL
        std::swap(regs.d, regs.h);
        std::swap(regs.e, regs.l);
    } else if constexpr (opcode == 0xED) {
        executeExtended(cpu);
    } else if constexpr (opcode == 0xF3) { // DI
        regs.iff1 = regs.iff2 = false;
    } else if constexpr (opcode == 0xF9) { // LD SP,HL
        cpu.idle(2);
        regs.sp = operands.pair(hlField);
    } else {
        static_assert(opcode == 0xFB); // EI
        regs.iff1 = regs.iff2 = regs.afterEi = true;
        cpu.checkNext();
    }
}

/// Opcodes C0 to FF.
template <int y, int z>
AULA8_Z80_INLINE void executeLastQuarter(auto& cpu, auto operands) {
    Registers& regs = cpu.regs;
    if constexpr (z == 0) { // RET cc
        cpu.idle(1);
        if (holds<y>(regs))
            cpu.jump(cpu.pop());
    } else if constexpr (z == 1 && y == 6) {
        regs.setAf(cpu.pop());
    } else if constexpr (z == 1 && y % 2 == 0) {
        operands.setPair(y / 2, cpu.pop());
    } else if constexpr (z == 2) {
        jumpAbsolute(cpu, holds<y>(regs));
    } else if constexpr (z == 4) {
        callAbsolute(cpu, holds<y>(regs));
    } else if constexpr (z == 5 && y % 2 == 0) {
        cpu.idle(1);
        cpu.push(y == 6 ? regs.af() : operands.pair(y / 2));
    } else if constexpr (z == 6) {
        accumulate<y>(cpu, cpu.nextByte());
    } else if constexpr (z == 7) { // RST
        cpu.idle(1);
        cpu.call(y * 8);
    } else {
        executeIrregular<0xC0 | y << 3 | z>(cpu, operands);
    }
}

template <int opcode>
AULA8_Z80_INLINE void executeMain(auto& cpu, auto operands) {
    constexpr int x = opcode >> 6;
    constexpr int y = opcode >> 3 & 7;
    constexpr int z = opcode & 7;
    if constexpr (x == 0)
        executeFirstQuarter<y, z>(cpu, operands);
    else if constexpr (x == 1)
        executeLoad<y, z>(cpu, operands);
    else if constexpr (x == 2)
        accumulate<y>(cpu, readOperand<z>(cpu, operands));
    else
        executeLastQuarter<y, z>(cpu, operands);
}

} // namespace aula8::z80
