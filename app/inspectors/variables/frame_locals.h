#pragma once

#include "app/machine/control/machine_view.h"
#include "compilers/debuginfo/place.h"

namespace aula8 {

/// A place or, where there is none, the reason or a computed value.
struct Whereabouts {
    std::optional<Place> place;
    QString note = {};
};

/// The learner's routine that a frame runs, or null.
const Routine* routineOf(const StackFrame& frame, const DebugInfo& info);

/// `level` is an index into the view's call stack, and `local` one of that frame's routine.
Whereabouts findLocal(const Local& local, const Routine& routine, int level, const MachineView& view);

} // namespace aula8
