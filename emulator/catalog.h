#pragma once

#include "emulator/core/model.h"

namespace aula8 {

/// Every machine; within a family, the usual one comes first.
const std::vector<const MachineModel*>& machineModels();

/// Null where there is none.
const MachineModel* findMachineModel(std::string_view id);

} // namespace aula8
