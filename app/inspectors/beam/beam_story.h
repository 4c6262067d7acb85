#pragma once

#include "compilers/debuginfo/debug_info.h"
#include "emulator/debug/tracing/frame_trace.h"

#include <QRect>

namespace aula8 {

/// From best to worst.
enum class Timeliness { InTime, Late, Flickers };

Timeliness timelinessOf(const ScreenWrite& write);

/// The changes that one source line made to the screen in a frame.
struct DrawingBurst {
    SourceLocation location;
    Timeliness timeliness = Timeliness::InTime; ///< Of its worst write. The rest describes the writes that are as bad.
    int count = 0;
    QRect area;
    BeamPosition firstBeam;
    BeamPosition lastBeam;
};

/// The worst first. Writes that leave a byte as it was are left out, as nobody can see them.
QList<DrawingBurst> drawingBursts(const FrameTrace& trace, const DebugInfo& info);

} // namespace aula8
