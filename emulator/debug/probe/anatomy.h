#pragma once

#include "emulator/core/description.h"
#include "emulator/debug/moment.h"

#include <functional>

/// What never changes about a kind of machine, for the inspectors and the debugger.
namespace aula8 {

struct Instruction {
    std::uint16_t address = 0;
    int size = 1;
    std::string text; ///< "ld hl,(score)", "sta $D020"
};

/// The symbol at exactly that address, or an empty string.
using AddressNamer = std::function<std::string(std::uint16_t)>;

struct CpuDescription {
    std::string name;
    /// A letter for each bit of the flags register, from bit 7, and the register that holds them in its low byte.
    std::string flagLetters;
    std::string flagsRegister;
    /// `memory` has 65,536 bytes. `nameOf` may be empty.
    Instruction (*disassemble)(ByteView memory, std::uint16_t address, const AddressNamer& nameOf) = nullptr;
    /// What to add to the word that a call pushes to get the address after the call.
    int returnOffset = 0;
    /// Whether an instruction that begins so many bytes before a return address is a call.
    bool (*isCall)(std::uint8_t opcode, int size) = nullptr;
    AddressRange stack{0, 0x10000}; ///< Where it can be.
};

/// In the picture's pixels, from the corner inside the border. In the border and the blanking it lies outside the
/// paper.
struct BeamPosition {
    int x = 0;
    int y = 0;

    bool operator==(const BeamPosition&) const = default;
};

struct BeamTiming {
    int cyclesPerLine = 0;
    int cyclesPerFrame = 0;
    int paperCycle = 0; ///< When the beam draws pixel 0,0.
    int pixelsPerCycle = 0;
    int cyclesBeforePaper = 0; ///< A line begins this long before its first pixel of paper.

    BeamPosition at(int cycle) const {
        const int linesAbove = paperCycle / cyclesPerLine + 1;
        const int elapsed = cycle - paperCycle + cyclesBeforePaper + linesAbove * cyclesPerLine;
        return {(elapsed % cyclesPerLine - cyclesBeforePaper) * pixelsPerCycle, elapsed / cyclesPerLine - linesAbove};
    }
    int cycleOf(int x, int y) const { return paperCycle + y * cyclesPerLine + x / pixelsPerCycle; }
};

/// A system variable or a chip's register, with its meaning.
struct GlossaryEntry {
    struct Bits {
        std::uint8_t mask = 0;
        std::string meaning; ///< Translatable in the "Emulator" context.
    };

    std::string name;    ///< "REPDEL", "SPENA", "R12"
    std::string meaning; ///< Translatable in the "Emulator" context.
    /// In memory; or, where `chip` is set, an index into the values of the ChipState of that name.
    std::uint16_t address = 0;
    int size = 1;
    std::string chip = {};
    std::vector<Bits> bits = {};
};

struct Anatomy {
    const CpuDescription* cpu = nullptr;
    BeamTiming beam;
    std::vector<GlossaryEntry> glossary = {};
    bool hasHardwareSprites = false;
};

} // namespace aula8
