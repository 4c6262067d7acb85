#pragma once

#include "app/machine/control/machine_view.h"

namespace aula8 {

/// The view's memory, but with the RAM in place of a ROM that hides the program for a moment, as the CPC's does during
/// a firmware call. It needs the banks.
Bytes programMemory(const MachineView& view);

} // namespace aula8
