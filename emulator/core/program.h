#pragma once

#include "emulator/core/bytes.h"

#include <string>

namespace aula8 {

/// What a toolchain makes: one block of memory and where to start it.
struct Program {
    std::uint16_t origin = 0;
    std::uint16_t entry = 0;
    Bytes bytes;

    bool operator==(const Program&) const = default;
};

/// A tape, disk or snapshot file.
struct Medium {
    std::string format; ///< The file's ending in lower case, such as "tap".
    Bytes bytes;
};

} // namespace aula8
