#pragma once

#include "emulator/core/bytes.h"

#include <string_view>

namespace aula8::c64 {

/// The contents of the first PRG file on a 1541 disk image, which is what LOAD"*",8,1 reads. Throws EmulatorError.
Bytes firstProgramOfD64(ByteView image);

/// A 35-track disk with one file. The title names both, as far as the machine has its characters.
Bytes writeD64(ByteView prgFile, std::string_view title);

} // namespace aula8::c64
