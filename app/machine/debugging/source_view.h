#pragma once

#include "compilers/debuginfo/debug_info.h"
#include "emulator/debug/tracing/frame_trace.h"

#include <QMap>

/// Reading a machine's copies with the program's symbols and lines. Any thread may call these.
namespace aula8 {

/// Empty for noLine.
SourceLocation locationOf(const DebugInfo& info, LineIndex line);

/// The function or label that the instruction belongs to. Empty outside the program.
QString routineAt(const DebugInfo& info, std::uint16_t address);

/// By line number, for the lines of that file that ran.
QMap<int, int> cyclesPerLine(const DebugInfo& info, const FrameTrace& trace, const QString& file);

/// Up to `before` instructions that lead to `address`, and `count` from there on, with names for the addresses that the
/// program or the machine's glossary knows.
std::vector<Instruction> disassemble(const Anatomy& anatomy, const DebugInfo& info, ByteView memory,
                                     std::uint16_t address, int count, int before = 0);

} // namespace aula8
