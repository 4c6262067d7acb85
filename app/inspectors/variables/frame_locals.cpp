#include "app/inspectors/variables/frame_locals.h"

#include <QCoreApplication>

namespace aula8 {
namespace {

struct LocalsText {
    Q_DECLARE_TR_FUNCTIONS(Locals)
};

const Symbol* functionAt(int address, const DebugInfo& info) {
    const auto found = std::ranges::find_if(info.symbols, [&](const Symbol& symbol) {
        return symbol.address == address && symbol.kind == Symbol::Kind::Function;
    });
    return found == info.symbols.end() ? nullptr : &*found;
}

/// The address of a cc65 function's last parameter. Only its stack pointer at the last JSR is known, and the routine
/// that this called may have pushed arguments and jumped on.
std::optional<int> softwareStackBase(const Routine& routine, int level, const MachineView& view) {
    const StackFrame& frame = view.callStack[level];
    const auto wordAt = [&](int address) {
        return view.memory[address & 0xFFFF] | view.memory[(address + 1) & 0xFFFF] << 8;
    };
    const Symbol* called = functionAt(wordAt(wordAt(frame.entryStackPointer) - 1), *view.debugInfo);
    if (frame.isInterrupt)
        return std::nullopt;
    if (called && called->name == routine.name)
        return frame.entryFramePointer - routine.pushedBytes;
    // Only a function with nothing of its own on the stack can end in a jump.
    if (called)
        return frame.entryFramePointer - routine.parameterBytes;
    // The start-up code pushes argc and argv, and jumps to main.
    constexpr int mainArguments = 4;
    if (level == view.callStack.size() - 1)
        return frame.entryFramePointer - mainArguments - (routine.name == "main" ? 0 : routine.parameterBytes);
    return std::nullopt;
}

} // namespace

const Routine* routineOf(const StackFrame& frame, const DebugInfo& info) {
    const Symbol* running = info.findSymbol(frame.function);
    // Otherwise the lines are those of a function that was copied inline, and the frame is not its own.
    const bool mustMatch = running && running->kind == Symbol::Kind::Function;
    for (const Routine& routine : info.routines)
        if (routine.location.file == frame.location.file && routine.location.line <= frame.location.line &&
            frame.location.line <= routine.lastLine && (!mustMatch || routine.name == frame.function))
            return &routine;
    return nullptr;
}

Whereabouts findLocal(const Local& local, const Routine& routine, int level, const MachineView& view) {
    const StackFrame& frame = view.callStack[level];
    Whereabouts notLive{{}, LocalsText::tr("No value at this line")};
    Whereabouts unknown{{}, LocalsText::tr("Its place is not known")};
    if (local.storage == Local::Storage::Omitted)
        return {{}, LocalsText::tr("Left out: it is never read")};
    if (frame.location.line < local.firstLine || frame.location.line > local.lastLine)
        return notLive;
    if (local.storage == Local::Storage::Register)
        return {{}, LocalsText::tr("In a register, or optimised away")};
    if (local.storage == Local::Storage::Unknown || frame.entryStackPointer == 0)
        return unknown;
    const std::optional<int> base =
        routine.hasSoftwareStack ? softwareStackBase(routine, level, view) : frame.entryStackPointer;
    if (!base)
        return unknown;
    // What lies below the stack pointer has not been pushed yet, or has been given up.
    const int address = *base + local.offset;
    if (address < (routine.hasSoftwareStack ? frame.framePointer : frame.stackPointer))
        return notLive;
    return {Place{local.type, static_cast<std::uint16_t>(address)}};
}

} // namespace aula8
