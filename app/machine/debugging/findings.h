#pragma once

#include "compilers/debuginfo/debug_info.h"
#include "emulator/core/machine.h"
#include "emulator/debug/probe/anatomy.h"
#include "emulator/debug/probe/screen_map.h"

/// What the debugger finds out, in the terms of the learner's source. A location's line is 0 where there is none.
namespace aula8 {

/// One routine that is running. Library and ROM routines are left out, but for the innermost.
struct StackFrame {
    QString function; ///< The nearest function or label at or before `pc`; it may be empty.
    SourceLocation location;
    std::uint16_t pc = 0; ///< The next instruction in the innermost frame, and the call in the others.
    /// As they are at `pc`. The frame pointer is IX on a Z80, and cc65's own stack pointer on a 6510.
    std::uint16_t stackPointer = 0;
    std::uint16_t framePointer = 0;
    /// As they were on entry: the stack pointer is the address of the return address. Both are 0 in the outermost
    /// frame.
    std::uint16_t entryStackPointer = 0;
    std::uint16_t entryFramePointer = 0;
    bool isInterrupt = false; ///< An interrupt began it, so the next frame did not call it.
};

struct LastWrite {
    Moment moment; ///< Just before the instruction. MachineController::seek() takes it.
    BeamPosition beam;
    std::uint16_t address = 0;
    std::uint8_t value = 0;
    std::uint8_t before = 0;
    std::uint16_t instruction = 0;
    QString routine;         ///< The function or label that holds the instruction; it may be a library's, or empty.
    SourceLocation location; ///< The learner's line, also where a library or ROM routine wrote on its behalf.
    bool isEdit = false;     ///< The user made it, through MachineController::poke().
};

struct PixelStory {
    PixelSource source;             ///< As it was when the beam drew the pixel.
    std::optional<LastWrite> write; ///< To the first of the source's parts. Nothing if the recording has none.
};

/// A run-time mistake. The fault's address is the learner's instruction where there is one.
struct Mistake {
    Fault fault;
    Moment moment;
    SourceLocation location;
    bool fatal = true; ///< Otherwise it is only reported, and the program goes on.
};

} // namespace aula8
