#include "emulator/cpu/z80/registers.h"

namespace aula8::z80 {

std::vector<RegisterValue> listRegisters(const Registers& registers) {
    const Registers& r = registers;
    return {{"PC", r.pc, 16},       {"SP", r.sp, 16},       {"AF", r.af(), 16},         {"BC", r.bc(), 16},
            {"DE", r.de(), 16},     {"HL", r.hl(), 16},     {"IX", r.ix, 16},           {"IY", r.iy, 16},
            {"AF'", r.otherAf, 16}, {"BC'", r.otherBc, 16}, {"DE'", r.otherDe, 16},     {"HL'", r.otherHl, 16},
            {"I", r.i, 8},          {"R", r.r, 8},          {"IM", r.interruptMode, 2}, {"IFF1", r.iff1, 1},
            {"IFF2", r.iff2, 1}};
}

std::optional<Fault> haltedForGood(const Registers& registers) {
    if (!registers.halted || registers.iff1)
        return std::nullopt;
    return Fault{
        {AULA8_TRANSLATABLE("Emulator", "The program ran HALT with interrupts turned off, so it will wait for ever.")},
        static_cast<Word>(registers.pc - 1),
        Fault::Kind::HaltedForGood};
}

} // namespace aula8::z80
