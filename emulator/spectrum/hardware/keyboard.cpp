#include "emulator/spectrum/hardware/keyboard.h"

#include <algorithm>
#include <array>

namespace aula8::zx {
namespace {

constexpr int keysPerHalfRow = 5;
constexpr int halfRowMask = 0x1F;
constexpr int matrixKeys = 40;

struct KeyCap {
    std::string_view name;
    std::string_view symbol = {}; ///< What it gives with SYMBOL SHIFT.
};

// clang-format off
constexpr std::array<KeyCap, matrixKeys> keyCaps = {{
    {"caps-shift"}, {"z", ":"},       {"x", "£"},  {"c", "?"},    {"v", "/"},
    {"a", "STOP"},  {"s", "NOT"},     {"d", "STEP"}, {"f", "TO"}, {"g", "THEN"},
    {"q", "<="},    {"w", "<>"},      {"e", ">="}, {"r", "<"},    {"t", ">"},
    {"1", "!"},     {"2", "@"},       {"3", "#"},  {"4", "$"},    {"5", "%"},
    {"0", "_"},     {"9", ")"},       {"8", "("},  {"7", "'"},    {"6", "&"},
    {"p", "\""},    {"o", ";"},       {"i", "AT"}, {"u", "OR"},   {"y", "AND"},
    {"enter"},      {"l", "="},       {"k", "+"},  {"j", "-"},    {"h", "^"},
    {"space"},      {"symbol-shift"}, {"m", "."},  {"n", ","},    {"b", "*"},
}};
// clang-format on

KeySet keysNamed(std::initializer_list<std::string_view> names) {
    KeySet keys;
    for (const std::string_view name : names)
        keys.set(std::ranges::find(keyCaps, name, &KeyCap::name) - keyCaps.begin());
    return keys;
}

std::string capitals(std::string_view name) {
    std::string text(name);
    std::ranges::transform(text, text.begin(), [](char c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; });
    return text;
}

} // namespace

std::vector<Key> describeKeys() {
    std::vector<Key> keys;
    for (int id = 0; id < matrixKeys; ++id) {
        const KeyCap& cap = keyCaps[id];
        // The half-rows climb the left side and come down the right, each counted from the outside in.
        const int halfRow = id / keysPerHalfRow;
        const int bit = id % keysPerHalfRow;
        const int row = halfRow < 4 ? 3 - halfRow : halfRow - 4;
        const int column = halfRow < 4 ? bit : 9 - bit;
        const double indent = std::array{0.0, 0.5, 0.75, 0.25}[row];
        Key key{std::string(cap.name),
                capitals(cap.name),
                std::string(cap.symbol),
                cap.name.ends_with("-shift"),
                column + indent,
                static_cast<double>(row),
                1};
        std::ranges::replace(key.label, '-', ' ');
        if (cap.name == "caps-shift") {
            key.x = 0;
            key.width = 1.25;
        } else if (cap.name == "space") {
            key.width = 1.5;
        }
        keys.push_back(key);
    }
    keys.insert(keys.end(),
                {{"joy-right", "→"}, {"joy-left", "←"}, {"joy-down", "↓"}, {"joy-up", "↑"}, {"joy-fire", "●"}});
    return keys;
}

std::vector<Chord> describeChords() {
    std::vector<Chord> chords = {
        {" ", keysNamed({"space"})},
        {"enter", keysNamed({"enter"})},
        {"shift", keysNamed({"caps-shift"})},
        {"control", keysNamed({"symbol-shift"})},
        {"tab", keysNamed({"caps-shift", "symbol-shift"})},
        {"escape", keysNamed({"caps-shift", "space"})},
        {"backspace", keysNamed({"caps-shift", "0"})},
        {"delete", keysNamed({"caps-shift", "0"})},
        {"left", keysNamed({"caps-shift", "5"})},
        {"down", keysNamed({"caps-shift", "6"})},
        {"up", keysNamed({"caps-shift", "7"})},
        {"right", keysNamed({"caps-shift", "8"})},
    };
    for (const KeyCap& cap : keyCaps) {
        if (cap.name.size() != 1)
            continue;
        chords.push_back({std::string(cap.name), keysNamed({cap.name})});
        if (capitals(cap.name) != cap.name)
            chords.push_back({capitals(cap.name), keysNamed({"caps-shift", cap.name})});
        if (cap.symbol.size() == 1 || cap.symbol == "£")
            chords.push_back({std::string(cap.symbol), keysNamed({"symbol-shift", cap.name})});
    }
    // These lie under their keys, so BASIC takes them only in extended mode, after Tab.
    for (const auto& [typed, name] :
         {std::pair{"[", "y"}, {"]", "u"}, {"~", "a"}, {"|", "s"}, {"\\", "d"}, {"{", "f"}, {"}", "g"}})
        chords.push_back({typed, keysNamed({"symbol-shift", name})});
    return chords;
}

void Keyboard::setKeys(const KeySet& down) {
    m_down = (down & KeySet(~0ULL)).to_ullong();
}

std::uint8_t Keyboard::readMatrix(std::uint8_t addressLines) const {
    std::uint64_t down = 0;
    for (int halfRow = 0; m_down != 0 && halfRow < 8; ++halfRow)
        if (!(addressLines >> halfRow & 1))
            down |= m_down >> halfRow * keysPerHalfRow;
    return ~down & halfRowMask;
}

std::uint8_t Keyboard::readKempston() const {
    return m_down >> matrixKeys & halfRowMask;
}

} // namespace aula8::zx
