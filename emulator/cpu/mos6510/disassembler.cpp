#include "emulator/cpu/mos6510/description.h"
#include "emulator/cpu/mos6510/opcodes.h"
#include "emulator/debug/probe/hex.h"

namespace aula8::mos6510 {
namespace {

/// Three letters and a space for each Operation. ca65 also calls the opcode $AB "lax".
constexpr std::string_view mnemonics =
    "adc alr anc and ane arr axs bit cmp cpx cpy eor las lax lda ldx ldy lax nop ora sbc "
    "asl dcp dec inc isc lsr rla rol ror rra slo sre sax sta stx sty sha shx shy tas "
    "bcc bcs beq bmi bne bpl bvc bvs clc cld clv dex dey inx iny sec sed tax tay tsx txa txs tya "
    "brk cli jam jmp jsr pha php pla plp rti rts sei ";
static_assert(mnemonics.size() == 4 * (static_cast<std::size_t>(Operation::Sei) + 1));

struct OperandForm {
    int size;
    const char* before;
    const char* after;
};

/// By Mode.
constexpr std::array<OperandForm, 12> operandForms{{{0, "", ""},
                                                    {1, " #", ""},
                                                    {1, " ", ""},
                                                    {1, " ", ",x"},
                                                    {1, " ", ",y"},
                                                    {2, " ", ""},
                                                    {2, " ", ",x"},
                                                    {2, " ", ",y"},
                                                    {2, " (", ")"},
                                                    {1, " (", ",x)"},
                                                    {1, " (", "),y"},
                                                    {1, " ", ""}}};

Instruction disassembleAt(ByteView memory, std::uint16_t address, const AddressNamer& nameOf) {
    const auto byteAt = [&](int offset) { return memory[(address + offset) & 0xffff]; };
    const auto [operation, mode] = opcodes[byteAt(0)];
    const OperandForm& form = operandForms[static_cast<int>(mode)];
    Instruction instruction{address, 1 + form.size,
                            std::string(mnemonics.substr(4 * static_cast<std::size_t>(operation), 3))};
    if (mode == Mode::Imp)
        return instruction;

    const std::uint16_t value = mode == Mode::Rel ? address + 2 + static_cast<std::int8_t>(byteAt(1))
                                                  : byteAt(1) | (form.size == 2 ? byteAt(2) << 8 : 0);
    std::string operand = nameOf && mode != Mode::Imm ? nameOf(value) : "";
    if (operand.empty())
        operand = form.size == 2 || mode == Mode::Rel ? hexWord(value) : hexByte(value);
    instruction.text += form.before + operand + form.after;
    return instruction;
}

} // namespace

const CpuDescription& cpuDescription() {
    static const CpuDescription description{
        .name = "6510",
        .flagLetters = "NV-BDIZC",
        .flagsRegister = "P",
        .disassemble = disassembleAt,
        .returnOffset = 1,
        .isCall = [](std::uint8_t opcode, int size) { return opcode == jsrOpcode && size == jsrLength; },
        .stack = {0x100, 0x100},
    };
    return description;
}

} // namespace aula8::mos6510
