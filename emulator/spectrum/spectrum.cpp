#include "emulator/spectrum/spectrum.h"

#include "emulator/spectrum/loading/loader.h"
#include "emulator/spectrum/media/snapshot.h"
#include "emulator/spectrum/models.h"

#include <algorithm>

namespace aula8::zx {

// BASIC is in the last slot. A 48K has no other, and never pages in the first.
Spectrum::Spectrum(Variant variant, const RomSet& roms)
    : m_board(variant, roms.at(modelOf(variant).description.roms.front().name),
              roms.at(modelOf(variant).description.roms.back().name)) {}

const MachineDescription& Spectrum::description() const {
    return modelOf(m_board.variant).description;
}

void Spectrum::start(const Program& program) {
    startProgram(m_board, program);
    showStart();
}

void Spectrum::load(const Medium& medium) {
    if (std::ranges::count(description().loadFormats, medium.format) == 0)
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The Spectrum cannot load .%1 files."), {medium.format}});
    if (medium.format == "tap" || medium.format == "tzx")
        loadTape(m_board, Tape::read(medium));
    else
        loadSnapshot(m_board, medium);
    showStart();
}

void Spectrum::showStart() {
    m_board.sound.clear();
    m_board.video.beginFrame(true);
    m_board.catchUpVideo(m_board.timing.frameLength);
}

void Spectrum::runFrame(FrameOutputs outputs) {
    m_board.beginFrame(outputs);
    m_board.runUntil(m_board.timing.frameLength);
    m_board.endFrame();
}

Bytes Spectrum::ram() const {
    Bytes bytes(0x10000);
    for (std::size_t address = 0; address < bytes.size(); ++address)
        bytes[address] = peek(address);
    return bytes;
}

std::optional<Fault> Spectrum::fault() const {
    if (m_board.latches.wasReset)
        return Fault{{AULA8_TRANSLATABLE("Emulator", "The program jumped to address 0, which resets the Spectrum.")},
                     m_board.latches.resetFrom,
                     Fault::Kind::Reset};
    return z80::haltedForGood(m_board.cpu);
}

} // namespace aula8::zx
