#pragma once

#include "compilers/debuginfo/place.h"

#include <variant>

namespace aula8 {

struct Value {
    TypePointer type;
    std::optional<std::uint16_t> address; ///< Where it lies, unless it was computed.
    std::optional<double> number;         ///< Absent for arrays, structs and strings.
    QString text;                         ///< "142", "{1, 2, 3}"
};

/// Reads "speed", "cars[1].x", "map(3, 4)" or "peek(0xC000)" from a running program. Throws Error.
Value evaluate(const QString& expression, const DebugInfo& info, const MemoryReader& peek);

/// The same, but it only finds the place, or the number if that is computed.
std::variant<Place, qint64> resolve(const QString& expression, const DebugInfo& info, const MemoryReader& peek);

} // namespace aula8
