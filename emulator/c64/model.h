#pragma once

#include "emulator/core/model.h"

namespace aula8::c64 {

const MachineModel& model();

} // namespace aula8::c64
