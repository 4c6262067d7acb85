#pragma once

#include "compilers/debuginfo/debug_info.h"
#include "compilers/support/setup.h"
#include "emulator/debug/control/time_machine.h"

namespace aula8 {

/// The program that is being debugged, and the kind of machine that it runs on. Copies are cheap, and never change.
struct Subject {
    /// `program` is empty for a tape or a disk. It reads the ROMs, and so throws Error.
    Subject(const MachineModel& model, const Setup& setup, const Program& program, const DebugInfo& debugInfo);

    MachineFactory makeMachine;
    std::shared_ptr<const DebugInfo> info;
    std::shared_ptr<const SourceMap> map;
};

} // namespace aula8
