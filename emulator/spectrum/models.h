#pragma once

#include "emulator/core/model.h"
#include "emulator/spectrum/hardware/timing.h"

namespace aula8::zx {

const MachineModel& modelOf(Variant variant);

} // namespace aula8::zx
