#include "emulator/c64/computer.h"

#include "emulator/c64/loader.h"
#include "emulator/c64/media/d64.h"
#include "emulator/c64/media/prg.h"
#include "emulator/c64/model.h"
#include "emulator/core/state.h"

namespace aula8::c64 {

const MachineDescription& Computer::description() const {
    return model().description;
}

void Computer::start(const Program& program) {
    loadAndRun(m_board, program);
}

void Computer::load(const Medium& medium) {
    if (medium.format == "prg")
        start(readPrg(medium.bytes));
    else if (medium.format == "d64")
        start(readPrg(firstProgramOfD64(medium.bytes)));
    else
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The Commodore 64 loads .prg and .d64 files, not .%1."), {medium.format}});
}

void Computer::runFrame(FrameOutputs outputs) {
    const Cycle start = m_board.now() - m_board.now() % cyclesPerFrame;
    m_board.beginFrame(start, outputs);
    m_board.runUntil(start + cyclesPerFrame);
    m_board.endFrame();
}

Bytes Computer::ram() const {
    return {m_board.memory().ram.begin(), m_board.memory().ram.end()};
}

std::vector<RegisterValue> Computer::registers() const {
    const mos6510::State& cpu = m_board.cpu();
    return {{"PC", cpu.pc, 16}, {"A", cpu.a}, {"X", cpu.x}, {"Y", cpu.y}, {"SP", cpu.s}, {"P", cpu.flags.pack()}};
}

std::optional<Fault> Computer::fault() const {
    const auto faultAt = [](const char* pattern, std::uint16_t address,
                            Fault::Kind kind = Fault::Kind::BadInstruction) {
        return Fault{{pattern, {hexAddress(address)}}, address, kind};
    };
    const Mishap mishap = m_board.mishap();
    if (mishap.kind == Mishap::Kind::Break)
        return faultAt(
            AULA8_TRANSLATABLE(
                "Emulator",
                "The program reached a BRK at %1. It has probably run past the end of its code, or jumped into data."),
            mishap.address);
    if (mishap.kind == Mishap::Kind::Reset)
        return faultAt(AULA8_TRANSLATABLE("Emulator", "The program reset the machine by jumping to %1."),
                       mishap.address, Fault::Kind::Reset);
    if (m_board.cpu().jammed)
        return faultAt(AULA8_TRANSLATABLE("Emulator", "The processor jammed on the byte at %1, which is no "
                                                      "instruction. The program has probably jumped into data."),
                       m_board.cpu().pc - 1);
    return std::nullopt;
}

Bytes Computer::saveState() const {
    return packState(m_board);
}

void Computer::restoreState(ByteView state) {
    unpackState(state, m_board);
    m_board.refresh();
}

} // namespace aula8::c64
