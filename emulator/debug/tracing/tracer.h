#pragma once

#include "emulator/debug/tracing/frame_trace.h"
#include "emulator/debug/tracing/replayer.h"

namespace aula8 {

/// The frame up to that cycle, which may be Probe::frameEnd.
FrameTrace traceFrame(Replayer& replayer, int frame, int endCycle, std::shared_ptr<const ScreenMap> screen);

} // namespace aula8
