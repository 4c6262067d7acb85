#pragma once

#include "emulator/cpu/mos6510/arithmetic.h"
#include "emulator/cpu/mos6510/opcodes.h"

/// What each operation does to the registers, apart from its bus cycles.
namespace aula8::mos6510 {

template <Operation operation>
void consume(State& cpu, std::uint8_t value) {
    using enum Operation;
    // In ANE and LXA, these bits of A read as set. They vary from chip to chip; this is the commonest value.
    constexpr std::uint8_t unstableBits = 0xee;
    Flags& flags = cpu.flags;
    // clang-format off
    switch (operation) {
    case Lda: cpu.a = flags.test(value); break;
    case Ldx: cpu.x = flags.test(value); break;
    case Ldy: cpu.y = flags.test(value); break;
    case Lax: cpu.a = cpu.x = flags.test(value); break;
    case Las: cpu.a = cpu.x = cpu.s = flags.test(value & cpu.s); break;
    case Lxa: cpu.a = cpu.x = flags.test((cpu.a | unstableBits) & value); break;
    case Ane: cpu.a = flags.test((cpu.a | unstableBits) & cpu.x & value); break;
    case And: cpu.a = flags.test(cpu.a & value); break;
    case Ora: cpu.a = flags.test(cpu.a | value); break;
    case Eor: cpu.a = flags.test(cpu.a ^ value); break;
    case Adc: cpu.a = add(flags, cpu.a, value); break;
    case Sbc: cpu.a = subtract(flags, cpu.a, value); break;
    case Alr: cpu.a = shiftRight(flags, cpu.a & value, false); break;
    case Arr: cpu.a = rotateThroughAdder(flags, cpu.a & value); break;
    case Axs: cpu.x = compare(flags, cpu.a & cpu.x, value); break;
    case Cmp: compare(flags, cpu.a, value); break;
    case Cpx: compare(flags, cpu.x, value); break;
    case Cpy: compare(flags, cpu.y, value); break;
    // clang-format on
    case Anc:
        cpu.a = flags.test(cpu.a & value);
        flags.carry = cpu.a & 0x80;
        break;
    case Bit:
        flags.sign = value;
        flags.overflow = value & 0x40;
        flags.nonZero = cpu.a & value;
        break;
    default:
        break;
    }
}

template <Operation operation>
std::uint8_t modify(State& cpu, std::uint8_t value);

/// An undocumented opcode that changes memory as one documented operation does, and then uses the result as another.
template <Operation change, Operation use>
std::uint8_t modifyThenConsume(State& cpu, std::uint8_t value) {
    value = modify<change>(cpu, value);
    consume<use>(cpu, value);
    return value;
}

template <Operation operation>
std::uint8_t modify(State& cpu, std::uint8_t value) {
    using enum Operation;
    Flags& flags = cpu.flags;
    // clang-format off
    switch (operation) {
    case Asl: return shiftLeft(flags, value, false);
    case Rol: return shiftLeft(flags, value, flags.carry);
    case Lsr: return shiftRight(flags, value, false);
    case Ror: return shiftRight(flags, value, flags.carry);
    case Inc: return flags.test(value + 1);
    case Dec: return flags.test(value - 1);
    case Slo: return modifyThenConsume<Asl, Ora>(cpu, value);
    case Rla: return modifyThenConsume<Rol, And>(cpu, value);
    case Sre: return modifyThenConsume<Lsr, Eor>(cpu, value);
    case Rra: return modifyThenConsume<Ror, Adc>(cpu, value);
    case Isc: return modifyThenConsume<Inc, Sbc>(cpu, value);
    default:  return modifyThenConsume<Dec, Cmp>(cpu, value);
    }
    // clang-format on
}

template <Operation operation>
std::uint8_t produce(State& cpu) {
    using enum Operation;
    // clang-format off
    switch (operation) {
    case Sta:           return cpu.a;
    case Stx: case Shx: return cpu.x;
    case Sty: case Shy: return cpu.y;
    case Tas:           return cpu.s = cpu.a & cpu.x;
    default:            return cpu.a & cpu.x;
    }
    // clang-format on
}

template <Operation operation>
bool branchTaken(const Flags& flags) {
    using enum Operation;
    // clang-format off
    switch (operation) {
    case Bcc: return !flags.carry;
    case Bcs: return flags.carry;
    case Beq: return flags.nonZero == 0;
    case Bne: return flags.nonZero != 0;
    case Bmi: return flags.sign >= 0x80;
    case Bpl: return flags.sign < 0x80;
    case Bvc: return !flags.overflow;
    default:  return flags.overflow;
    }
    // clang-format on
}

template <Operation operation>
void changeRegisters(State& cpu) {
    using enum Operation;
    Flags& flags = cpu.flags;
    // clang-format off
    switch (operation) {
    case Clc: case Sec: flags.carry = operation == Sec; break;
    case Cld: case Sed: flags.decimal = operation == Sed; break;
    case Clv: flags.overflow = false; break;
    case Dex: flags.test(--cpu.x); break;
    case Dey: flags.test(--cpu.y); break;
    case Inx: flags.test(++cpu.x); break;
    case Iny: flags.test(++cpu.y); break;
    case Tax: cpu.x = flags.test(cpu.a); break;
    case Tay: cpu.y = flags.test(cpu.a); break;
    case Tsx: cpu.x = flags.test(cpu.s); break;
    case Txa: cpu.a = flags.test(cpu.x); break;
    case Tya: cpu.a = flags.test(cpu.y); break;
    default:  cpu.s = cpu.x; break;
    }
    // clang-format on
}

} // namespace aula8::mos6510
