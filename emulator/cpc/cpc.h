#pragma once

#include "emulator/core/model.h"

namespace aula8::cpc {

const MachineModel& cpc6128();
const MachineModel& cpc464();

} // namespace aula8::cpc
