#pragma once

#include "emulator/debug/moment.h"
#include "emulator/debug/probe/access.h"

#include <bitset>

namespace aula8 {

/// What the debugger needs of a program's debug information, in a form that is quick to ask.
struct SourceMap {
    std::vector<LineIndex> lineAt = std::vector<LineIndex>(0x10000, noLine);
    /// By LineIndex: a number that the pieces of one source line have in common.
    std::vector<int> sourceLines;
    std::bitset<0x10000> variables;
    AddressRange program{0, 0};
    std::uint16_t framePointerAt = 0; ///< As in AccessLog.

    bool hasLines() const { return !sourceLines.empty(); }
    /// Whether the learner wrote that instruction, and not a library or a ROM.
    bool isOwnCode(std::uint16_t address) const { return lineAt[address] != noLine; }
    bool isProgram(std::uint16_t address) const { return program.contains(address) || variables[address]; }
};

} // namespace aula8
