#include "tests/emulator/cpc/cpc_rig.h"

#include "tests/emulator/spectrum/spectrum_rig.h"

namespace aula8::test {

CpcRig::CpcRig(const Bytes& code, const MachineModel& model, ByteView rom) {
    const RomSlot& slot = model.description.roms.front();
    const ByteView image = rom.empty() ? slot.builtIn : rom;
    m_machine.reset(
        dynamic_cast<cpc::CpcMachine*>(model.create({{slot.name, {image.begin(), image.end()}}}).release()));
    m_machine->start({origin, origin, code});
}

CpcRig CpcRig::running(const QString& source, const MachineModel& model) {
    return CpcRig(assembleForSpectrum(source, origin).bytes, model);
}

void CpcRig::run(int frames, FrameOutputs outputs) {
    for (int frame = 0; frame < frames; ++frame)
        m_machine->runFrame(outputs);
}

z80::Registers CpcRig::call(int address, CpcRegisters in) {
    z80::Registers& cpu = board().cpu;
    const auto finish = [&] {
        constexpr int mostSlices = 1'000'000;
        for (int slice = 0; cpu.pc != origin; ++slice) {
            if (slice == mostSlices)
                throw std::runtime_error("The routine did not return.");
            board().run({.picture = false}, 200);
        }
    };
    finish();
    cpu.a = in.a;
    cpu.setBc(in.bc);
    cpu.setDe(in.de);
    cpu.setHl(in.hl);
    cpu.sp -= 2;
    put(cpu.sp, {origin & 0xFF, origin >> 8});
    cpu.pc = address;
    finish();
    return cpu;
}

void CpcRig::print(std::string_view text) {
    constexpr int txtOutput = 0xBB5A;
    for (const unsigned char code : text)
        call(txtOutput, {.a = code});
}

void CpcRig::put(int address, const Bytes& bytes) {
    for (const std::uint8_t byte : bytes)
        m_machine->poke(address++, byte);
}

Bytes CpcRig::memory(int address, int size) {
    const Bytes ram = m_machine->ram();
    return {ram.begin() + address, ram.begin() + address + size};
}

int CpcRig::pixel(int x, int y) {
    const VideoLayout& video = m_machine->description().video;
    return m_machine->picture()[(video.paper.y + y) * video.width + video.paper.x + x];
}

} // namespace aula8::test
