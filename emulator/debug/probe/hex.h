#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <string>

namespace aula8 {

/// "$0F", "$D020"
inline std::string dollarHex(unsigned value, int digits) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "$%0*X", digits, value);
    return text.data();
}

inline std::string hexByte(std::uint8_t value) {
    return dollarHex(value, 2);
}

inline std::string hexWord(std::uint16_t value) {
    return dollarHex(value, 4);
}

} // namespace aula8
