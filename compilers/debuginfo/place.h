#pragma once

#include "compilers/debuginfo/debug_info.h"

#include <functional>
#include <optional>

namespace aula8 {

using MemoryReader = std::function<std::uint8_t(std::uint16_t)>;

/// Where a variable, or a part of one, lies in memory.
struct Place {
    TypePointer type;
    std::uint16_t address = 0;
    int firstBit = 0;
    int bitCount = 0; ///< 0 unless it is a bit-field.

    Place member(const Member& member) const;
    /// Of an integer.
    int width() const;
};

/// Reads values out of a program's memory. `info` must outlive it.
class PlaceReader {
public:
    PlaceReader(const DebugInfo& info, MemoryReader peek) : m_info(info), m_peek(std::move(peek)) {}

    /// Of an array or a pointer. The index is not checked.
    Place element(const Place& whole, qint64 index) const;
    /// A struct that points to its own kind holds only the name, so this looks for the whole type.
    TypePointer complete(const TypePointer& type) const;

    quint64 bytesAt(int address, int size) const;
    qint64 integerAt(const Place& place) const;
    /// Nothing for arrays, structs and strings.
    std::optional<double> numberAt(const Place& place) const;
    /// All of it, in decimal: "142", "{1, 2, 3}".
    QString textAt(const Place& place) const;

private:
    double floatAt(const Place& place) const;
    QString basicStringAt(int address) const;

    const DebugInfo& m_info;
    MemoryReader m_peek;
};

} // namespace aula8
