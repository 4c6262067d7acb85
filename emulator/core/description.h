#pragma once

#include "emulator/core/bytes.h"

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

namespace aula8 {

/// An index into MachineDescription::keys.
using KeyId = int;
/// The keys that are down, joystick included.
using KeySet = std::bitset<128>;

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct VideoLayout {
    int width = 0; ///< Of the whole picture, border included.
    int height = 0;
    Area paper;                         ///< The part inside the border; its corner is pixel 0,0 to users.
    double pixelAspect = 1;             ///< A pixel's width over its height.
    std::vector<std::uint32_t> palette; ///< 0xRRGGBB for each value that a picture's byte can have.
};

struct Key {
    std::string name;  ///< As key lists and checks spell it: "q", "space", "enter", "joy-up", "joy-fire".
    std::string label; ///< As printed on the key.
    std::string shiftedLabel = {};
    bool modifier = false; ///< The on-screen keyboard holds it down until the next key.
    /// The place on the on-screen keyboard, in key widths. The joystick's keys have no width.
    double x = 0;
    double y = 0;
    double width = 0;
};

/// What to hold on the machine for something that the host's keyboard typed.
struct Chord {
    /// One character in UTF-8, whatever the host's layout, or one of: enter, backspace, delete, escape, tab, home, up,
    /// down, left, right, shift, control, f1 to f12.
    std::string typed;
    KeySet keys;
};

struct MemoryRegion {
    std::string name; ///< Translatable in the "Emulator" context.
    std::uint16_t first = 0;
    std::uint16_t last = 0;
};

struct RomSlot {
    std::string name;  ///< As `--rom NAME=FILE` spells it.
    std::string title; ///< Translatable in the "Emulator" context.
    std::size_t size = 0;
    std::string defaultFile; ///< The free ROM that is used unless the user names another.
    std::string package;     ///< The Debian package that holds it.
    ByteView builtIn = {};   ///< An image that is part of the program, in place of a default file.
};

/// All that the rest of the IDE knows about a machine, so that none of it names one.
struct MachineDescription {
    std::string id; ///< As `--machine` spells it: "zx48".
    std::string title;
    std::string family; ///< Machines of one family run the same programs: "zx", "cpc" or "c64".
    double framesPerSecond = 50;
    int sampleRate = 0; ///< Of Machine::sound().
    VideoLayout video;
    std::vector<Key> keys;
    std::vector<Chord> chords;
    std::vector<MemoryRegion> regions;
    std::vector<RomSlot> roms;
    std::vector<std::string> loadFormats;   ///< Endings that Machine::load takes.
    std::vector<std::string> exportFormats; ///< Endings that MachineModel::exportProgram writes, the usual one first.

    std::optional<KeyId> findKey(std::string_view name) const {
        for (std::size_t key = 0; key < keys.size(); ++key)
            if (keys[key].name == name)
                return static_cast<KeyId>(key);
        return std::nullopt;
    }
};

} // namespace aula8
