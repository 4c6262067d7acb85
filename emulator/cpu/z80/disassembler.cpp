#include "emulator/cpu/z80/description.h"
#include "emulator/debug/probe/hex.h"

#include <array>

namespace aula8::z80 {
namespace {

using Text = std::string;
using EightNames = std::array<const char*, 8>;

constexpr EightNames conditionNames{"nz", "z", "nc", "c", "po", "pe", "p", "m"};
constexpr EightNames arithmeticNames{"add a,", "adc a,", "sub ", "sbc a,", "and ", "xor ", "or ", "cp "};

/// An opcode is read as three fields, of two, three and three bits.
class Disassembler {
public:
    Disassembler(ByteView memory, Word address, const AddressNamer& nameOf)
        : m_memory(memory), m_start(address), m_next(address), m_nameOf(nameOf) {}

    Instruction run() {
        Byte opcode = nextByte();
        if (opcode == 0xDD || opcode == 0xFD) {
            const Byte following = m_memory[m_next];
            if (following == 0xDD || following == 0xFD || following == 0xED)
                return {m_start, 1, "db " + hexByte(opcode)};
            m_pair = opcode == 0xDD ? "ix" : "iy";
            opcode = nextByte();
        }
        Text text = opcode == 0xCB ? bitInstruction() : opcode == 0xED ? extended(nextByte()) : plain(opcode);
        return {m_start, static_cast<Word>(m_next - m_start), std::move(text)};
    }

private:
    Byte nextByte() { return m_memory[m_next++]; }
    Text number() { return hexByte(nextByte()); }
    Text named(Word value) const {
        const Text name = m_nameOf ? m_nameOf(value) : Text();
        return name.empty() ? hexWord(value) : name;
    }
    Word nextWord() {
        const Byte low = nextByte();
        return word(nextByte(), low);
    }
    Text address() { return named(nextWord()); }
    /// A small number is more likely a count than the address of something.
    Text constant() {
        const Word value = nextWord();
        return value < 0x100 ? hexWord(value) : named(value);
    }
    Text inMemory() { return "(" + address() + ")"; }
    Text relative() {
        const auto distance = static_cast<std::int8_t>(nextByte());
        return named(m_next + distance);
    }

    bool indexed() const { return m_pair != "hl"; }
    Text pair(int field, const char* last = "sp") const { return std::array<Text, 4>{"bc", "de", m_pair, last}[field]; }
    /// Beside (IX+d), H and L are themselves.
    Text operand(int field, bool besideMemory = false) {
        if (field == 6 && indexed()) {
            const auto offset = static_cast<std::int8_t>(nextByte());
            return "(" + m_pair + (offset < 0 ? "" : "+") + std::to_string(offset) + ")";
        }
        const Text name = EightNames{"b", "c", "d", "e", "h", "l", "(hl)", "a"}[field];
        return indexed() && !besideMemory && field / 2 == 2 ? m_pair + name : name;
    }

    Text plain(Byte opcode) {
        const int y = opcode >> 3 & 7;
        const int z = opcode & 7;
        if (opcode == 0x76)
            return "halt";
        if (opcode >> 6 == 1) {
            const Text to = operand(y, z == 6);
            return "ld " + to + "," + operand(z, y == 6);
        }
        if (opcode >> 6 == 2)
            return arithmeticNames[y] + operand(z);
        return opcode >> 6 == 0 ? firstQuarter(y, z) : lastQuarter(y, z);
    }

    static Text load(const Text& place, const Text& held, bool fromPlace) {
        return "ld " + (fromPlace ? held + "," + place : place + "," + held);
    }

    Text firstQuarter(int y, int z) {
        const bool odd = y % 2 == 1;
        switch (z) {
        case 0:
            if (y < 2)
                return odd ? "ex af,af'" : "nop";
            return (y == 2 ? "djnz " : y == 3 ? "jr " : "jr " + Text(conditionNames[y - 4]) + ",") + relative();
        case 1:
            return odd ? "add " + m_pair + "," + pair(y / 2) : "ld " + pair(y / 2) + "," + constant();
        case 2:
            return load(y < 4 ? "(" + pair(y / 2) + ")" : inMemory(), y / 2 == 2 ? m_pair : "a", odd);
        case 3:
            return (odd ? "dec " : "inc ") + pair(y / 2);
        case 4:
        case 5:
            return (z == 4 ? "inc " : "dec ") + operand(y);
        case 6: {
            const Text to = operand(y);
            return "ld " + to + "," + number();
        }
        default:
            return EightNames{"rlca", "rrca", "rla", "rra", "daa", "cpl", "scf", "ccf"}[y];
        }
    }

    Text lastQuarter(int y, int z) {
        const Text condition = conditionNames[y];
        switch (z) {
        case 0:
            return "ret " + condition;
        case 1:
            if (y % 2 == 0)
                return "pop " + pair(y / 2, "af");
            return std::array<Text, 4>{"ret", "exx", "jp (" + m_pair + ")", "ld sp," + m_pair}[y / 2];
        case 2:
        case 4:
            return (z == 2 ? "jp " : "call ") + condition + "," + address();
        case 3:
            if (y < 4)
                return y == 0 ? "jp " + address() : y == 2 ? "out (" + number() + "),a" : "in a,(" + number() + ")";
            return std::array<Text, 4>{"ex (sp)," + m_pair, "ex de,hl", "di", "ei"}[y - 4];
        case 5:
            return y % 2 == 0 ? "push " + pair(y / 2, "af") : "call " + address();
        case 6:
            return arithmeticNames[y] + number();
        default:
            return "rst " + hexByte(y * 8);
        }
    }

    Text bitInstruction() {
        Text place = indexed() ? operand(6) : "";
        const Byte opcode = nextByte();
        const int y = opcode >> 3 & 7;
        const int z = opcode & 7;
        if (!indexed())
            place = operand(z);
        else if (z != 6 && opcode >> 6 != 1) // The result is also copied to a register.
            place += "," + operand(z, true);
        if (opcode >> 6 == 0)
            return EightNames{"rlc ", "rrc ", "rl ", "rr ", "sla ", "sra ", "sll ", "srl "}[y] + place;
        return std::array{"", "bit ", "res ", "set "}[opcode >> 6] + std::to_string(y) + "," + place;
    }

    Text extended(Byte opcode) {
        const int y = opcode >> 3 & 7;
        const int z = opcode & 7;
        if (opcode >> 6 == 2 && y >= 4 && z < 4)
            return std::array{"ldi",  "cpi",  "ini",  "outi", "ldd",  "cpd",  "ind",  "outd",
                              "ldir", "cpir", "inir", "otir", "lddr", "cpdr", "indr", "otdr"}[(y - 4) * 4 + z];
        if (opcode >> 6 != 1 || (z == 7 && y >= 6))
            return "db $ED," + hexByte(opcode);
        switch (z) {
        case 0:
            return "in " + (y == 6 ? "f" : operand(y)) + ",(c)";
        case 1:
            return "out (c)," + (y == 6 ? "0" : operand(y));
        case 2:
            return (y % 2 == 0 ? "sbc hl," : "adc hl,") + pair(y / 2);
        case 3:
            return load(inMemory(), pair(y / 2), y % 2 == 1);
        case 4:
            return "neg";
        case 5:
            return y == 1 ? "reti" : "retn";
        case 6:
            return "im " + std::to_string(std::max(y % 4 - 1, 0));
        default:
            return std::array{"ld i,a", "ld r,a", "ld a,i", "ld a,r", "rrd", "rld"}[y];
        }
    }

    ByteView m_memory;
    Word m_start;
    Word m_next;
    const AddressNamer& m_nameOf;
    Text m_pair = "hl";
};

} // namespace

const CpuDescription& cpuDescription() {
    static const CpuDescription description{
        .name = "Z80",
        .flagLetters = "SZYHXPNC",
        .flagsRegister = "AF",
        .disassemble = [](ByteView memory, Word address,
                          const AddressNamer& nameOf) { return Disassembler(memory, address, nameOf).run(); },
        .isCall = [](Byte opcode, int size) { return callLength(opcode) == size; },
    };
    return description;
}

} // namespace aula8::z80
