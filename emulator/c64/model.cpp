#include "emulator/c64/model.h"

#include "emulator/c64/computer.h"
#include "emulator/c64/media/d64.h"
#include "emulator/c64/media/prg.h"

namespace aula8::c64 {
namespace {

VideoLayout videoLayout() {
    return {
        .width = vic::pictureWidth,
        .height = vic::pictureHeight,
        .paper = {vic::paperPixel - vic::firstShownPixel, vic::paperLine - vic::firstShownLine, 320, 200},
        .pixelAspect = 0.9365, // PAL's square pixels come at 7.375 MHz, and these at 7.882.
        // Philip Timmermann's "Colodore" measurements.
        .palette = {0x000000, 0xffffff, 0x813338, 0x75cec8, 0x8e3c97, 0x56ac4d, 0x2e2c9b, 0xedf171, 0x8e5029, 0x553800,
                    0xc46c71, 0x4a4a4a, 0x7b7b7b, 0xa9ff9f, 0x706deb, 0xb2b2b2},
    };
}

std::vector<MemoryRegion> memoryRegions() {
    return {
        {AULA8_TRANSLATABLE("Emulator", "Zero page"), 0x0000, 0x00ff},
        {AULA8_TRANSLATABLE("Emulator", "Stack"), 0x0100, 0x01ff},
        {AULA8_TRANSLATABLE("Emulator", "System variables"), 0x0200, 0x03ff},
        {AULA8_TRANSLATABLE("Emulator", "Screen"), 0x0400, 0x07f7},
        {AULA8_TRANSLATABLE("Emulator", "Sprite pointers"), 0x07f8, 0x07ff},
        {AULA8_TRANSLATABLE("Emulator", "Program"), 0x0800, 0x9fff},
        {AULA8_TRANSLATABLE("Emulator", "BASIC ROM"), 0xa000, 0xbfff},
        {AULA8_TRANSLATABLE("Emulator", "Upper RAM"), 0xc000, 0xcfff},
        {AULA8_TRANSLATABLE("Emulator", "VIC-II (video)"), 0xd000, 0xd3ff},
        {AULA8_TRANSLATABLE("Emulator", "SID (sound)"), 0xd400, 0xd7ff},
        {AULA8_TRANSLATABLE("Emulator", "Colour RAM"), 0xd800, 0xdbff},
        {AULA8_TRANSLATABLE("Emulator", "CIA 1 (keyboard and joysticks)"), 0xdc00, 0xdcff},
        {AULA8_TRANSLATABLE("Emulator", "CIA 2 (video bank)"), 0xdd00, 0xddff},
        {AULA8_TRANSLATABLE("Emulator", "Expansion port"), 0xde00, 0xdfff},
        {AULA8_TRANSLATABLE("Emulator", "KERNAL ROM"), 0xe000, 0xffff},
    };
}

std::vector<RomSlot> romSlots() {
    const std::string folder = "/usr/share/open-roms/C64/";
    return {
        {kernalRom, AULA8_TRANSLATABLE("Emulator", "Commodore 64 KERNAL"), 0x2000, folder + "kernal", "open-roms"},
        {basicRom, AULA8_TRANSLATABLE("Emulator", "Commodore 64 BASIC"), 0x2000, folder + "basic", "open-roms"},
        {characterRom, AULA8_TRANSLATABLE("Emulator", "Commodore 64 characters"), 0x1000, folder + "chargen",
         "open-roms"},
    };
}

MachineDescription describe() {
    MachineDescription description;
    description.id = description.family = "c64";
    description.title = "Commodore 64";
    description.framesPerSecond = static_cast<double>(cyclesPerSecond) / cyclesPerFrame;
    description.sampleRate = cyclesPerSecond / sid::Sid::cyclesPerSample;
    description.video = videoLayout();
    description.keys = keyboardKeys();
    description.chords = keyboardChords(description);
    description.regions = memoryRegions();
    description.roms = romSlots();
    description.loadFormats = {"prg", "d64"};
    description.exportFormats = {"prg", "d64", "bin"};
    return description;
}

Bytes exportProgram(const Program& program, std::string_view format, std::string_view title) {
    if (format == "prg")
        return writePrg(program);
    if (format == "d64")
        return writeD64(writePrg(program), title);
    if (format == "bin")
        return program.bytes;
    throw EmulatorError(
        {AULA8_TRANSLATABLE("Emulator", "A Commodore 64 program can be saved as .prg, .d64 or .bin, not as .%1."),
         {std::string(format)}});
}

} // namespace

const MachineModel& model() {
    static const MachineModel commodore64{
        describe(), [](const RomSet& roms) { return std::make_unique<Computer>(roms); }, exportProgram};
    return commodore64;
}

} // namespace aula8::c64
