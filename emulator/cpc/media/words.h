#pragma once

#include "emulator/core/bytes.h"

#include <algorithm>
#include <string_view>

namespace aula8::cpc {

inline std::uint16_t wordAt(ByteView bytes, std::size_t offset) {
    return bytes[offset] | bytes[offset + 1] << 8;
}

inline void putWord(std::span<std::uint8_t> bytes, std::size_t offset, std::size_t value) {
    bytes[offset] = value & 0xFF;
    bytes[offset + 1] = value >> 8 & 0xFF;
}

inline bool beginsWith(ByteView bytes, std::string_view text) {
    return bytes.size() >= text.size() && std::equal(text.begin(), text.end(), bytes.begin());
}

} // namespace aula8::cpc
