#pragma once

#include "app/cli/command.h"

namespace aula8 {

Command doctorCommand();
Command newCommand();
Command buildCommand();

} // namespace aula8
