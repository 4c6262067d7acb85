#include "emulator/c64/keyboard/keyboard.h"

#include <algorithm>

namespace aula8::c64 {
namespace {

struct Keycap {
    int matrixPlace; ///< In octal, so the digits are the lines of port A and port B.
    const char* name;
    const char* label = nullptr; ///< By default the name in capitals.
    const char* shiftedLabel = "";
    double width = 1;
};

struct KeycapRow {
    double x;
    double y;
    std::vector<Keycap> keys;
};

std::vector<KeycapRow> keycapRows() {
    // clang-format off
    return {
        {0.25, 0, {{071, "left-arrow", "←"}, {070, "1", "1", "!"}, {073, "2", "2", "\""}, {010, "3", "3", "#"},
                   {013, "4", "4", "$"}, {020, "5", "5", "%"}, {023, "6", "6", "&"}, {030, "7", "7", "'"},
                   {033, "8", "8", "("}, {040, "9", "9", ")"}, {043, "0"}, {050, "plus", "+"}, {053, "minus", "-"},
                   {060, "pound", "£"}, {063, "home", "HOME", "CLR"}, {000, "delete", "DEL", "INST"}}},
        {0.25, 1, {{072, "control", "CTRL", "", 1.5}, {076, "q"}, {011, "w"}, {016, "e"}, {021, "r"}, {026, "t"},
                   {031, "y"}, {036, "u"}, {041, "i"}, {046, "o"}, {051, "p"}, {056, "at", "@"}, {061, "asterisk", "*"},
                   {066, "up-arrow", "↑", "π"}, {restoreKey, "restore", "RESTORE", "", 1.5}}},
        {0, 2,    {{077, "run-stop", "STOP", "RUN", 2}, {012, "a"}, {015, "s"}, {022, "d"}, {025, "f"}, {032, "g"},
                   {035, "h"}, {042, "j"}, {045, "k"}, {052, "l"}, {055, "colon", ":", "["},
                   {062, "semicolon", ";", "]"}, {065, "equals", "="}, {001, "enter", "RETURN", "", 2}}},
        {0, 3,    {{075, "commodore", "C="}, {017, "shift", "SHIFT", "", 1.5}, {014, "z"}, {027, "x"}, {024, "c"},
                   {037, "v"}, {034, "b"}, {047, "n"}, {044, "m"}, {057, "comma", ",", "<"}, {054, "period", ".", ">"},
                   {067, "slash", "/", "?"}, {064, "right-shift", "SHIFT", "", 1.5}, {007, "down", "⇓", "⇑"},
                   {002, "right", "⇒", "⇐"}}},
        {2.75, 4, {{074, "space", "SPACE", "", 9}}},
        {16.75, 0, {{004, "f1", "F1", "F2", 1.5}}},
        {16.75, 1, {{005, "f3", "F3", "F4", 1.5}}},
        {16.75, 2, {{006, "f5", "F5", "F6", 1.5}}},
        {16.75, 3, {{003, "f7", "F7", "F8", 1.5}}},
    };
    // clang-format on
}

/// What a host's keyboard can type that is not printed on a key, and the one or two keys for it.
struct Equivalent {
    const char* typed;
    const char* key;
    const char* modifier = nullptr;
};

// clang-format off
constexpr Equivalent equivalents[] = {
    {" ", "space"}, {"enter", "enter"}, {"backspace", "delete"}, {"delete", "delete"}, {"escape", "run-stop"},
    {"tab", "commodore"}, {"home", "home"}, {"shift", "shift"}, {"control", "control"},
    {"down", "down"}, {"up", "down", "shift"}, {"right", "right"}, {"left", "right", "shift"},
    {"f1", "f1"}, {"f2", "f1", "shift"}, {"f3", "f3"}, {"f4", "f3", "shift"},
    {"f5", "f5"}, {"f6", "f5", "shift"}, {"f7", "f7"}, {"f8", "f7", "shift"}, {"f12", "restore"},
    // PETSCII has these three where ASCII has the typed ones.
    {"\\", "pound"}, {"^", "up-arrow"}, {"_", "left-arrow"},
    // The machine lacks the rest, so they give the nearest that it has.
    {"|", "minus", "shift"}, {"{", "colon", "shift"}, {"}", "semicolon", "shift"}, {"~", "up-arrow", "shift"},
    {"`", "7", "shift"}, {"´", "7", "shift"}, {"¨", "2", "shift"}, {"¡", "1", "shift"}, {"¿", "slash", "shift"},
    {"·", "period"}, {"¬", "left-arrow"}, {"€", "pound"}, {"º", "o"}, {"ª", "a"},
    {"á", "a"}, {"é", "e"}, {"í", "i"}, {"ó", "o"}, {"ú", "u"}, {"ü", "u"}, {"ñ", "n"}, {"ç", "c"},
    {"Á", "a", "shift"}, {"É", "e", "shift"}, {"Í", "i", "shift"}, {"Ó", "o", "shift"}, {"Ú", "u", "shift"},
    {"Ü", "u", "shift"}, {"Ñ", "n", "shift"}, {"Ç", "c", "shift"},
};
// clang-format on

bool isOneCharacter(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }) == 1;
}

} // namespace

std::vector<Key> keyboardKeys() {
    std::vector<Key> keys(restoreKey + 1);
    for (const KeycapRow& row : keycapRows()) {
        double x = row.x;
        for (const Keycap& cap : row.keys) {
            const std::string name = cap.name;
            const bool modifier = name.ends_with("shift") || name == "control" || name == "commodore";
            const std::string label = cap.label ? cap.label : std::string(1, static_cast<char>(std::toupper(name[0])));
            keys[cap.matrixPlace] = {name, label, cap.shiftedLabel, modifier, x, row.y, cap.width};
            x += cap.width;
        }
    }
    for (const std::string port : {"joy-", "joy1-"})
        for (const auto& [name, label] :
             {std::pair{"up", "↑"}, {"down", "↓"}, {"left", "←"}, {"right", "→"}, {"fire", "●"}})
            keys.push_back({port + name, label});
    return keys;
}

std::vector<Chord> keyboardChords(const MachineDescription& machine) {
    std::vector<Chord> chords;
    const auto add = [&](const std::string& typed, std::string_view key, const char* modifier) {
        KeySet keys;
        keys.set(machine.findKey(key).value());
        if (modifier)
            keys.set(machine.findKey(modifier).value());
        chords.push_back({typed, keys});
    };
    for (const Key& key : std::span(machine.keys).first(restoreKey)) {
        if (key.name.size() == 1 && key.name != key.label) { // A letter.
            add(key.name, key.name, nullptr);
            add(key.label, key.name, "shift");
        } else if (isOneCharacter(key.label)) {
            add(key.label, key.name, nullptr);
        }
        if (isOneCharacter(key.shiftedLabel))
            add(key.shiftedLabel, key.name, "shift");
    }
    for (const Equivalent& equivalent : equivalents)
        add(equivalent.typed, equivalent.key, equivalent.modifier);
    return chords;
}

} // namespace aula8::c64
