#pragma once

#include "app/cli/command.h"

namespace aula8 {

Command assetCommand();

} // namespace aula8
