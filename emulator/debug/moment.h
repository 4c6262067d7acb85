#pragma once

#include <compare>
#include <cstdint>

namespace aula8 {

/// A point between two instructions of a run.
struct Moment {
    int frame = 0; ///< How many whole frames lie before it.
    int cycle = 0; ///< CPU cycles into the next one. 0 always stands for that frame's start.

    auto operator<=>(const Moment&) const = default;
};

/// Addresses as the CPU sees them.
struct AddressRange {
    std::uint16_t first = 0;
    int size = 1;

    bool contains(std::uint16_t address) const { return static_cast<std::uint16_t>(address - first) < size; }
    bool operator==(const AddressRange&) const = default;
};

} // namespace aula8
