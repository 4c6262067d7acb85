#pragma once

#include "app/cli/command.h"

namespace aula8 {

Command runCommand();

} // namespace aula8
