#pragma once

#include "compilers/debuginfo/debug_info.h"
#include "emulator/debug/moment.h"

namespace aula8 {

/// A condition is an expression for evaluate(), such as "x > 100 && lives == 0". An empty one always holds.
struct LineBreakpoint {
    SourceLocation location;
    QString condition = {};
};

/// It stops after the instruction that wrote.
struct WriteBreakpoint {
    AddressRange range;
    QString condition = {};
};

struct Breakpoints {
    QList<LineBreakpoint> lines = {};
    QList<WriteBreakpoint> writes = {};
    QList<std::uint16_t> addresses = {}; ///< Of instructions, for the disassembly.
};

/// Where a breakpoint there stops: on that line or, if it has no code, on the next in its file that has.
std::optional<SourceLocation> breakableLine(const DebugInfo& info, const SourceLocation& location);

/// The first instruction of that line, in each function that has code for it.
QList<std::uint16_t> breakAddresses(const DebugInfo& info, const SourceLocation& location);

} // namespace aula8
