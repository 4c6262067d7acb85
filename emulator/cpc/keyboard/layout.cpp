#include "emulator/cpc/keyboard/layout.h"

#include <array>
#include <cctype>

namespace aula8::cpc {
namespace {

struct KeyCap {
    KeyId number;
    const char* name;
    const char* label = nullptr; ///< The name in capitals, unless given.
    const char* shiftedLabel = "";
    double width = 1;
};

const std::vector<std::vector<KeyCap>>& keyCapRows() {
    // clang-format off
    static const std::vector<std::vector<KeyCap>> rows = {
        {{66, "escape", "ESC"}, {64, "1", "1", "!"}, {65, "2", "2", "\""}, {57, "3", "3", "#"}, {56, "4", "4", "$"},
         {49, "5", "5", "%"}, {48, "6", "6", "&"}, {41, "7", "7", "'"}, {40, "8", "8", "("}, {33, "9", "9", ")"},
         {32, "0", "0", "_"}, {25, "minus", "-", "="}, {24, "caret", "^", "£"}, {16, "clr"}, {79, "del"},
         {10, "f7", "f7"}, {11, "f8", "f8"}, {3, "f9", "f9"}},
        {{68, "tab", nullptr, "", 1.5}, {67, "q"}, {59, "w"}, {58, "e"}, {50, "r"}, {51, "t"}, {43, "y"}, {42, "u"},
         {35, "i"}, {34, "o"}, {27, "p"}, {26, "at", "@", "|"}, {17, "left-bracket", "[", "{"},
         {18, "enter", "RETURN", "", 1.5}, {20, "f4", "f4"}, {12, "f5", "f5"}, {4, "f6", "f6"}},
        {{70, "caps-lock", "CAPS LOCK", "", 2}, {69, "a"}, {60, "s"}, {61, "d"}, {53, "f"}, {52, "g"}, {44, "h"},
         {45, "j"}, {37, "k"}, {36, "l"}, {29, "colon", ":", "*"}, {28, "semicolon", ";", "+"},
         {19, "right-bracket", "]", "}", 2}, {13, "f1", "f1"}, {14, "f2", "f2"}, {5, "f3", "f3"}},
        {{21, "shift", nullptr, "", 2.5}, {71, "z"}, {63, "x"}, {62, "c"}, {55, "v"}, {54, "b"}, {46, "n"}, {38, "m"},
         {39, "comma", ",", "<"}, {31, "period", ".", ">"}, {30, "slash", "/", "?"}, {22, "backslash", "\\", "`", 2.5},
         {15, "f0", "f0"}, {0, "up", "↑"}, {7, "keypad-period", "."}},
        {{23, "control", nullptr, "", 2.5}, {9, "copy", nullptr, "", 1.5}, {47, "space", nullptr, "", 8},
         {6, "keypad-enter", "ENTER", "", 3}, {8, "left", "←"}, {2, "down", "↓"}, {1, "right", "→"}},
    };
    // clang-format on
    return rows;
}

constexpr KeyId firstJoystickKey = 72;
constexpr std::array joystickNames = {"joy-up",   "joy-down",  "joy-left", "joy-right",
                                      "joy-fire", "joy-fire2", "joy-fire3"};

/// What CONTROL, and CONTROL with SHIFT, give on a key. All but the tilde are from spanish_keys in our firmware.
struct ControlCharacters {
    const char* key;
    const char* alone;
    const char* shifted = nullptr;
};
constexpr ControlCharacters controlCharacters[] = {
    {"2", "~"},      {"3", "á", "Á"},     {"4", "é", "É"},         {"5", "í", "Í"},     {"6", "ó", "Ó"},
    {"7", "ú", "Ú"}, {"8", "ü", "Ü"},     {"semicolon", "ñ", "Ñ"}, {"colon", "ç", "Ç"}, {"1", "¡", "¬"},
    {"9", "º", "ª"}, {"slash", "¿", "€"}, {"comma", "´", "¨"},     {"period", "·"}};

std::string inCapitals(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return text;
}

} // namespace

std::vector<Key> keyboardKeys() {
    std::vector<Key> keys(80);
    double y = 0;
    for (const auto& row : keyCapRows()) {
        double x = 0;
        for (const KeyCap& cap : row) {
            const std::string name = cap.name;
            keys[cap.number] = {name,
                                cap.label != nullptr ? cap.label : inCapitals(name),
                                cap.shiftedLabel,
                                name == "shift" || name == "control",
                                x,
                                y,
                                cap.width};
            x += cap.width;
        }
        ++y;
    }
    for (std::size_t index = 0; index < joystickNames.size(); ++index)
        keys[firstJoystickKey + index] = {joystickNames[index], joystickNames[index]};
    return keys;
}

std::vector<Chord> keyboardChords(const MachineDescription& machine) {
    std::vector<Chord> chords;
    const auto add = [&](const std::string& typed, std::initializer_list<std::string_view> names) {
        KeySet down;
        for (const std::string_view name : names)
            if (const auto key = machine.findKey(name))
                down.set(*key);
        chords.push_back({typed, down});
    };

    for (const Key& key : machine.keys) {
        if (!key.shiftedLabel.empty()) {
            add(key.label, {key.name});
            add(key.shiftedLabel, {key.name, "shift"});
        } else if (key.name.size() == 1) {
            add(key.name, {key.name});
            add(key.label, {key.name, "shift"});
        }
    }
    for (const auto& [key, alone, shifted] : controlCharacters) {
        add(alone, {key, "control"});
        if (shifted != nullptr)
            add(shifted, {key, "control", "shift"});
    }
    for (const char* name : {"enter", "escape", "tab", "up", "down", "left", "right", "shift", "control", "f1", "f2",
                             "f3", "f4", "f5", "f6", "f7", "f8", "f9"})
        add(name, {name});
    add(" ", {"space"});
    add("backspace", {"del"});
    add("delete", {"clr"});
    add("home", {"copy"});
    add("f10", {"f0"});
    return chords;
}

} // namespace aula8::cpc
