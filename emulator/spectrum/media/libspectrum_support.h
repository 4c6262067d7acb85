#pragma once

#include "emulator/core/message.h"

#include <libspectrum.h>

#include <memory>

namespace aula8::zx {

template <class Object>
using Owned = std::unique_ptr<Object, libspectrum_error (*)(Object*)>;

/// Call it before anything else in libspectrum.
void prepareLibspectrum();

/// Throws EmulatorError unless the call worked, with what libspectrum said as the pattern's argument.
void checkLibspectrum(libspectrum_error result, const char* pattern);

} // namespace aula8::zx
