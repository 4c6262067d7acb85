#pragma once

#include <array>
#include <cstdint>

namespace aula8::mos6510 {

/// Named as in ca65's "6502X" instruction set. The order groups them by how they use their operand.
// clang-format off
enum class Operation : std::uint8_t {
    // Read it.
    Adc, Alr, Anc, And, Ane, Arr, Axs, Bit, Cmp, Cpx, Cpy, Eor, Las, Lax, Lda, Ldx, Ldy, Lxa, Nop, Ora, Sbc,
    // Read it and write it back.
    Asl, Dcp, Dec, Inc, Isc, Lsr, Rla, Rol, Ror, Rra, Slo, Sre,
    // Write it.
    Sax, Sta, Stx, Sty,
    // Write it, mixed with its own address.
    Sha, Shx, Shy, Tas,
    // Branch.
    Bcc, Bcs, Beq, Bmi, Bne, Bpl, Bvc, Bvs,
    // Work on registers alone.
    Clc, Cld, Clv, Dex, Dey, Inx, Iny, Sec, Sed, Tax, Tay, Tsx, Txa, Txs, Tya,
    // Have a sequence of their own.
    Brk, Cli, Jam, Jmp, Jsr, Pha, Php, Pla, Plp, Rti, Rts, Sei,
};
// clang-format on

enum class Mode : std::uint8_t {
    Imp, ///< No operand, or A.
    Imm, ///< #$12
    Zp,  ///< $12
    Zpx, ///< $12,x
    Zpy, ///< $12,y
    Abs, ///< $1234
    Abx, ///< $1234,x
    Aby, ///< $1234,y
    Ind, ///< ($1234)
    Izx, ///< ($12,x)
    Izy, ///< ($12),y
    Rel, ///< A branch's distance.
};

struct Opcode {
    Operation operation;
    Mode mode;
};

inline constexpr std::array<Opcode, 256> opcodes = [] {
    using enum Operation;
    using enum Mode;
    // clang-format off
    return std::array<Opcode, 256>{{
        {Brk, Imp}, {Ora, Izx}, {Jam, Imp}, {Slo, Izx}, {Nop, Zp},  {Ora, Zp},  {Asl, Zp},  {Slo, Zp},  // $00
        {Php, Imp}, {Ora, Imm}, {Asl, Imp}, {Anc, Imm}, {Nop, Abs}, {Ora, Abs}, {Asl, Abs}, {Slo, Abs}, // $08
        {Bpl, Rel}, {Ora, Izy}, {Jam, Imp}, {Slo, Izy}, {Nop, Zpx}, {Ora, Zpx}, {Asl, Zpx}, {Slo, Zpx}, // $10
        {Clc, Imp}, {Ora, Aby}, {Nop, Imp}, {Slo, Aby}, {Nop, Abx}, {Ora, Abx}, {Asl, Abx}, {Slo, Abx}, // $18
        {Jsr, Abs}, {And, Izx}, {Jam, Imp}, {Rla, Izx}, {Bit, Zp},  {And, Zp},  {Rol, Zp},  {Rla, Zp},  // $20
        {Plp, Imp}, {And, Imm}, {Rol, Imp}, {Anc, Imm}, {Bit, Abs}, {And, Abs}, {Rol, Abs}, {Rla, Abs}, // $28
        {Bmi, Rel}, {And, Izy}, {Jam, Imp}, {Rla, Izy}, {Nop, Zpx}, {And, Zpx}, {Rol, Zpx}, {Rla, Zpx}, // $30
        {Sec, Imp}, {And, Aby}, {Nop, Imp}, {Rla, Aby}, {Nop, Abx}, {And, Abx}, {Rol, Abx}, {Rla, Abx}, // $38
        {Rti, Imp}, {Eor, Izx}, {Jam, Imp}, {Sre, Izx}, {Nop, Zp},  {Eor, Zp},  {Lsr, Zp},  {Sre, Zp},  // $40
        {Pha, Imp}, {Eor, Imm}, {Lsr, Imp}, {Alr, Imm}, {Jmp, Abs}, {Eor, Abs}, {Lsr, Abs}, {Sre, Abs}, // $48
        {Bvc, Rel}, {Eor, Izy}, {Jam, Imp}, {Sre, Izy}, {Nop, Zpx}, {Eor, Zpx}, {Lsr, Zpx}, {Sre, Zpx}, // $50
        {Cli, Imp}, {Eor, Aby}, {Nop, Imp}, {Sre, Aby}, {Nop, Abx}, {Eor, Abx}, {Lsr, Abx}, {Sre, Abx}, // $58
        {Rts, Imp}, {Adc, Izx}, {Jam, Imp}, {Rra, Izx}, {Nop, Zp},  {Adc, Zp},  {Ror, Zp},  {Rra, Zp},  // $60
        {Pla, Imp}, {Adc, Imm}, {Ror, Imp}, {Arr, Imm}, {Jmp, Ind}, {Adc, Abs}, {Ror, Abs}, {Rra, Abs}, // $68
        {Bvs, Rel}, {Adc, Izy}, {Jam, Imp}, {Rra, Izy}, {Nop, Zpx}, {Adc, Zpx}, {Ror, Zpx}, {Rra, Zpx}, // $70
        {Sei, Imp}, {Adc, Aby}, {Nop, Imp}, {Rra, Aby}, {Nop, Abx}, {Adc, Abx}, {Ror, Abx}, {Rra, Abx}, // $78
        {Nop, Imm}, {Sta, Izx}, {Nop, Imm}, {Sax, Izx}, {Sty, Zp},  {Sta, Zp},  {Stx, Zp},  {Sax, Zp},  // $80
        {Dey, Imp}, {Nop, Imm}, {Txa, Imp}, {Ane, Imm}, {Sty, Abs}, {Sta, Abs}, {Stx, Abs}, {Sax, Abs}, // $88
        {Bcc, Rel}, {Sta, Izy}, {Jam, Imp}, {Sha, Izy}, {Sty, Zpx}, {Sta, Zpx}, {Stx, Zpy}, {Sax, Zpy}, // $90
        {Tya, Imp}, {Sta, Aby}, {Txs, Imp}, {Tas, Aby}, {Shy, Abx}, {Sta, Abx}, {Shx, Aby}, {Sha, Aby}, // $98
        {Ldy, Imm}, {Lda, Izx}, {Ldx, Imm}, {Lax, Izx}, {Ldy, Zp},  {Lda, Zp},  {Ldx, Zp},  {Lax, Zp},  // $A0
        {Tay, Imp}, {Lda, Imm}, {Tax, Imp}, {Lxa, Imm}, {Ldy, Abs}, {Lda, Abs}, {Ldx, Abs}, {Lax, Abs}, // $A8
        {Bcs, Rel}, {Lda, Izy}, {Jam, Imp}, {Lax, Izy}, {Ldy, Zpx}, {Lda, Zpx}, {Ldx, Zpy}, {Lax, Zpy}, // $B0
        {Clv, Imp}, {Lda, Aby}, {Tsx, Imp}, {Las, Aby}, {Ldy, Abx}, {Lda, Abx}, {Ldx, Aby}, {Lax, Aby}, // $B8
        {Cpy, Imm}, {Cmp, Izx}, {Nop, Imm}, {Dcp, Izx}, {Cpy, Zp},  {Cmp, Zp},  {Dec, Zp},  {Dcp, Zp},  // $C0
        {Iny, Imp}, {Cmp, Imm}, {Dex, Imp}, {Axs, Imm}, {Cpy, Abs}, {Cmp, Abs}, {Dec, Abs}, {Dcp, Abs}, // $C8
        {Bne, Rel}, {Cmp, Izy}, {Jam, Imp}, {Dcp, Izy}, {Nop, Zpx}, {Cmp, Zpx}, {Dec, Zpx}, {Dcp, Zpx}, // $D0
        {Cld, Imp}, {Cmp, Aby}, {Nop, Imp}, {Dcp, Aby}, {Nop, Abx}, {Cmp, Abx}, {Dec, Abx}, {Dcp, Abx}, // $D8
        {Cpx, Imm}, {Sbc, Izx}, {Nop, Imm}, {Isc, Izx}, {Cpx, Zp},  {Sbc, Zp},  {Inc, Zp},  {Isc, Zp},  // $E0
        {Inx, Imp}, {Sbc, Imm}, {Nop, Imp}, {Sbc, Imm}, {Cpx, Abs}, {Sbc, Abs}, {Inc, Abs}, {Isc, Abs}, // $E8
        {Beq, Rel}, {Sbc, Izy}, {Jam, Imp}, {Isc, Izy}, {Nop, Zpx}, {Sbc, Zpx}, {Inc, Zpx}, {Isc, Zpx}, // $F0
        {Sed, Imp}, {Sbc, Aby}, {Nop, Imp}, {Isc, Aby}, {Nop, Abx}, {Sbc, Abx}, {Inc, Abx}, {Isc, Abx}, // $F8
    }};
    // clang-format on
}();

} // namespace aula8::mos6510
