#include "emulator/spectrum/models.h"

#include "emulator/spectrum/media/program_tape.h"
#include "emulator/spectrum/spectrum.h"

namespace aula8::zx {
namespace {

RomSlot openSeSlot(const char* name, const char* title, const std::string& file) {
    return {name, title, Memory::bankSize, "/usr/share/spectrum-roms/" + file, "opense-basic"};
}

std::vector<RomSlot> romSlotsOf(Variant variant) {
    if (variant == Variant::Spectrum48)
        return {openSeSlot("zx48", AULA8_TRANSLATABLE("Emulator", "Spectrum 48K BASIC"), "opense.rom")};
    return {openSeSlot("zx128-0", AULA8_TRANSLATABLE("Emulator", "Spectrum 128K editor (ROM 0)"), "opense-stub.rom"),
            openSeSlot("zx128-1", AULA8_TRANSLATABLE("Emulator", "Spectrum 128K BASIC (ROM 1)"), "opense.rom")};
}

std::vector<MemoryRegion> regionsOf(Variant variant) {
    std::vector<MemoryRegion> regions = {
        {AULA8_TRANSLATABLE("Emulator", "ROM"), 0x0000, 0x3FFF},
        {AULA8_TRANSLATABLE("Emulator", "Screen pixels"), 0x4000, 0x57FF},
        {AULA8_TRANSLATABLE("Emulator", "Screen colours"), 0x5800, 0x5AFF},
        {AULA8_TRANSLATABLE("Emulator", "Printer buffer"), 0x5B00, 0x5BFF},
        {AULA8_TRANSLATABLE("Emulator", "System variables"), 0x5C00, 0x5CCA},
        {AULA8_TRANSLATABLE("Emulator", "RAM shared with the ULA"), 0x5CCB, 0x7FFF},
        {AULA8_TRANSLATABLE("Emulator", "RAM"), 0x8000, 0xFFFF},
    };
    if (variant == Variant::Spectrum128) {
        regions.back().last = 0xBFFF;
        regions.push_back({AULA8_TRANSLATABLE("Emulator", "Paged RAM"), 0xC000, 0xFFFF});
    }
    return regions;
}

MachineModel makeModel(Variant variant, const char* id, const char* title) {
    const Timing timing = Timing::of(variant);
    return {{.id = id,
             .title = title,
             .family = "zx",
             .framesPerSecond = static_cast<double>(timing.clockRate) / timing.frameLength,
             .sampleRate = timing.clockRate / tStatesPerSample,
             .video = Video::layout(),
             .keys = describeKeys(),
             .chords = describeChords(),
             .regions = regionsOf(variant),
             .roms = romSlotsOf(variant),
             .loadFormats = {"tap", "tzx", "sna", "z80", "szx"},
             .exportFormats = {"tap", "bin"}},
            [variant](const RomSet& roms) { return std::make_unique<Spectrum>(variant, roms); },
            exportProgram};
}

} // namespace

const MachineModel& modelOf(Variant variant) {
    static const MachineModel spectrum48 = makeModel(Variant::Spectrum48, "zx48", "ZX Spectrum 48K");
    static const MachineModel spectrum128 = makeModel(Variant::Spectrum128, "zx128", "ZX Spectrum 128K");
    return variant == Variant::Spectrum48 ? spectrum48 : spectrum128;
}

} // namespace aula8::zx
