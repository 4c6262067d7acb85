#include "emulator/cpc/cpc.h"

#include "emulator/cpc/cpc_machine.h"
#include "emulator/cpc/firmware/firmware.h"
#include "emulator/cpc/keyboard/layout.h"
#include "emulator/cpc/media/amsdos.h"
#include "emulator/cpc/media/disc.h"

namespace aula8::cpc {
namespace {

/// Each gun is off, half on or full on. A colour's number is 9 x green + 3 x red + blue, as in the firmware.
std::vector<std::uint32_t> colourPalette() {
    constexpr std::array<std::uint32_t, 3> levels = {0x00, 0x80, 0xFF};
    std::vector<std::uint32_t> palette(27);
    for (std::size_t colour = 0; colour < palette.size(); ++colour)
        palette[colour] = levels[colour / 3 % 3] << 16 | levels[colour / 9] << 8 | levels[colour % 3];
    return palette;
}

MachineDescription describe(const std::string& id, const std::string& title, const RomSlot& rom) {
    MachineDescription machine;
    machine.id = id;
    machine.title = title;
    machine.family = "cpc";
    machine.framesPerSecond = static_cast<double>(tStatesPerSecond) / usualFrameTStates;
    machine.sampleRate = tStatesPerSecond / tStatesPerSample;
    machine.video = {
        Monitor::width, Monitor::height, {Monitor::paperLeft, Monitor::paperTop, 640, 200}, 0.5, colourPalette()};
    machine.keys = keyboardKeys();
    machine.chords = keyboardChords(machine);
    machine.regions = {{AULA8_TRANSLATABLE("Emulator", "Restarts"), 0x0000, 0x003F},
                       {AULA8_TRANSLATABLE("Emulator", "Program"), 0x0040, 0xA6FF},
                       {AULA8_TRANSLATABLE("Emulator", "Disc and BASIC variables"), 0xA700, 0xB0FF},
                       {AULA8_TRANSLATABLE("Emulator", "Firmware variables"), 0xB100, 0xB8FF},
                       {AULA8_TRANSLATABLE("Emulator", "Firmware jumpblocks"), 0xB900, 0xBDFF},
                       {AULA8_TRANSLATABLE("Emulator", "Firmware stack"), 0xBE00, 0xBFFF},
                       {AULA8_TRANSLATABLE("Emulator", "Screen"), 0xC000, 0xFFFF}};
    machine.roms = {rom};
    machine.loadFormats = {"dsk", "bin", "sna"};
    machine.exportFormats = {"dsk", "bin"};
    return machine;
}

Bytes exportProgram(const Program& program, std::string_view format, std::string_view title) {
    const std::string name = amsdosName(title, "BIN");
    if (format == "bin")
        return writeAmsdosBinary(program, name);
    if (format == "dsk")
        return writeDisc({{name, writeAmsdosBinary(program, name)}});
    throw EmulatorError(
        {AULA8_TRANSLATABLE("Emulator", "A CPC program can be written as .dsk or .bin, but not as .%1."),
         {std::string(format)}});
}

MachineModel makeModel(const std::string& id, const std::string& title, const char* romTitle, ByteView firmware,
                       int ramBanks) {
    const RomSlot rom{
        .name = id, .title = romTitle, .size = Memory::romSize, .defaultFile = {}, .package = {}, .builtIn = firmware};
    const auto description = std::make_shared<const MachineDescription>(describe(id, title, rom));
    const auto create = [description, ramBanks](const RomSet& roms) -> std::unique_ptr<Machine> {
        return std::make_unique<CpcMachine>(*description, roms.at(description->id), ramBanks);
    };
    return {*description, create, exportProgram};
}

} // namespace

const MachineModel& cpc6128() {
    static const MachineModel model =
        makeModel("cpc6128", "Amstrad CPC 6128", AULA8_TRANSLATABLE("Emulator", "CPC 6128 firmware and BASIC"),
                  cpc6128Firmware(), 2);
    return model;
}

const MachineModel& cpc464() {
    static const MachineModel model = makeModel(
        "cpc464", "Amstrad CPC 464", AULA8_TRANSLATABLE("Emulator", "CPC 464 firmware and BASIC"), cpc464Firmware(), 1);
    return model;
}

} // namespace aula8::cpc
