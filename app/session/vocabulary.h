#pragma once

#include "app/editor/completer.h"

namespace aula8 {

/// What the project's files declare, and the library headers that they include. The files need not build.
Vocabulary vocabularyOf(const BuildRequest& request, const Setup& setup);

} // namespace aula8
