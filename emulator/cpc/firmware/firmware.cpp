#include "emulator/cpc/firmware/firmware.h"

#include <cstdio>

namespace aula8::cpc {
namespace {

constexpr std::uint16_t firstFreeAddress = 0x0040;
constexpr std::uint16_t firmwareVariables = 0xB100;
constexpr std::uint16_t mcStartProgram = 0xBD16;
constexpr std::uint16_t screenStart = 0xC000;
constexpr std::uint16_t upperRomEntry = 0xC006;
/// Just past stop_for_good, in kernel/low_kernel.s.
constexpr std::uint16_t afterMissingEntryStop = 0x0041;

std::string hexAddress(int address) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "0x%04X", static_cast<unsigned>(address));
    return text.data();
}

/// Runs whole frames until the CPU arrives at an address. `code` is the memory there, which holds a loop meanwhile.
void runToAddress(Board& board, std::uint16_t address, std::span<std::uint8_t> code) {
    constexpr int mostFrames = 250;
    std::array<std::uint8_t, 2> loop = {0x18, 0xFE}; // JR to itself
    std::swap_ranges(loop.begin(), loop.end(), code.begin());
    for (int frame = 0; frame < mostFrames && board.cpu.pc != address; ++frame)
        board.runFrame({.picture = false});
    std::swap_ranges(loop.begin(), loop.end(), code.begin());
    if (board.cpu.pc != address)
        throw EmulatorError({AULA8_TRANSLATABLE(
            "Emulator",
            "The ROM does not start. It must hold the CPC's firmware in its first 16K, and BASIC after it.")});
}

/// Amstrad's firmware ignores the keyboard for its first 256 interrupts. Waiting them out makes keys work from frame 0
/// with any ROM.
void waitForKeyboardScans(Board& board, std::uint16_t freePlace) {
    constexpr int frames = 256 / 6 + 1;
    const std::span code = board.memory.ram().subspan(freePlace);
    std::array<std::uint8_t, 3> loop = {0x76, 0x18, 0xFD}; // HALT, and JR back to it
    std::swap_ranges(loop.begin(), loop.end(), code.begin());
    for (int frame = 0; frame < frames; ++frame)
        board.runFrame({.picture = false});
    std::swap_ranges(loop.begin(), loop.end(), code.begin());
    board.cpu.halted = false;
}

} // namespace

void checkProgramFits(const Program& program, int firstReserved) {
    if (program.bytes.empty())
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The program is empty.")});
    const auto end = program.origin + std::ssize(program.bytes);
    if (program.origin >= firstFreeAddress && end <= (program.origin >= screenStart ? 0x10000 : firstReserved))
        return;
    throw EmulatorError(
        {AULA8_TRANSLATABLE("Emulator", "The program takes %1 to %2, but the CPC can only load it between %3 and %4."),
         {hexAddress(program.origin), hexAddress(static_cast<int>(end - 1)), hexAddress(firstFreeAddress),
          hexAddress(firstReserved - 1)}});
}

void startProgram(Board& board, const Program& program) {
    checkProgramFits(program, firmwareVariables);
    board.powerOn();
    const std::span ram = board.memory.ram();
    runToAddress(board, upperRomEntry, board.memory.rom().subspan(Memory::pageSize + upperRomEntry - screenStart));

    constexpr std::uint16_t waitingPlace = 0x8000;
    board.cpu.pc = mcStartProgram;
    board.cpu.setHl(waitingPlace);
    board.cpu.c = 0xFF; // Both ROMs off.
    runToAddress(board, waitingPlace, ram.subspan(waitingPlace));
    waitForKeyboardScans(board, waitingPlace);

    std::ranges::copy(program.bytes, ram.begin() + program.origin);
    board.cpu.pc = program.entry;
    board.wasReset = false;
}

std::optional<Fault> missingEntry(const Board& board) {
    const z80::Registers& cpu = board.cpu;
    if (!cpu.halted || cpu.iff1 || cpu.pc != afterMissingEntryStop || !board.memory.lowerRomOn())
        return std::nullopt;
    constexpr std::size_t longestName = 40;
    std::string name;
    for (std::uint16_t at = cpu.hl(); board.memory.read(at) != 0 && name.size() < longestName; ++at)
        name += static_cast<char>(board.memory.read(at));
    constexpr int callLength = 3;
    return Fault{
        {AULA8_TRANSLATABLE("Emulator", "The program called %1, which the built-in firmware does not have."), {name}},
        static_cast<std::uint16_t>(cpu.de() - callLength)};
}

} // namespace aula8::cpc
