#pragma once

#include "emulator/debug/probe/access.h"
#include "emulator/debug/probe/anatomy.h"
#include "emulator/debug/probe/screen_map.h"

#include <memory>

namespace aula8 {

struct ScreenWrite {
    int cycle = 0;
    BeamPosition beam;
    Area area; ///< What the byte shows.
    std::uint16_t address = 0;
    std::uint8_t value = 0;
    std::uint8_t before = 0;
    std::uint16_t instruction = 0;
    LineIndex line = noLine;
    int access = 0; ///< Its index in FrameTrace::accesses, where the reads that led to it come just before.
    /// The beam had already drawn that place, so the change shows only in the next frame.
    bool late = false;
    /// It is late, and the same byte was also changed before the beam came: the beam showed work half done.
    bool flickers = false;
};

struct InterruptTaken {
    int cycle = 0;
    int endCycle = 0; ///< When its handler returned, or where the trace ends.
    BeamPosition beam;
    LineIndex line = noLine; ///< The one that it interrupted.
};

struct CycleSpan {
    int first = 0;
    int end = 0;
};

/// All that happened in one frame or, while stopped in mid-frame, so far in this one.
struct FrameTrace {
    int frame = 0;  ///< From 0.
    int cycles = 0; ///< Where it ends.
    std::vector<Access> accesses;
    std::vector<ScreenWrite> screenWrites;
    std::vector<InterruptTaken> interrupts;
    /// When the CPU was halted, or went round a short loop that only waited for something to change.
    std::vector<CycleSpan> idle;
    int idleCycles = 0;
    /// By LineIndex: the cycles of each line and of the library routines that it called, but not those spent halted.
    /// One source line may have several indices.
    std::vector<int> lineCycles;
    std::shared_ptr<const ScreenMap> screen;
};

/// By address, 65,536 of each. Every byte of an instruction counts as executed.
struct AccessCounts {
    std::vector<std::uint16_t> reads;
    std::vector<std::uint16_t> writes;
    std::vector<std::uint16_t> executions;
};

AccessCounts countAccesses(const FrameTrace& trace);

} // namespace aula8
