#pragma once

#include "compilers/debuginfo/debug_info.h"

#include <functional>

namespace aula8 {

using MemoryReader = std::function<std::uint8_t(std::uint16_t)>;

struct Value {
    TypePointer type;
    std::optional<std::uint16_t> address; ///< Where it lies, unless it was computed.
    std::optional<double> number;         ///< Absent for arrays, structs and strings.
    QString text;                         ///< "142", "{1, 2, 3}"
};

/// Reads "speed", "cars[1].x", "map(3, 4)" or "peek(0xC000)" from a running program. Throws Error.
Value evaluate(const QString& expression, const DebugInfo& info, const MemoryReader& peek);

} // namespace aula8
