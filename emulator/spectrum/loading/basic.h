#pragma once

#include <cstdint>

/// What Sinclair's ROM and OpenSE BASIC have in common.
namespace aula8::zx::basic {

enum Token : std::uint8_t {
    Enter = 0x0D,
    Code = 0xAF,
    Val = 0xB0,
    Usr = 0xC0,
    Load = 0xEF,
    Randomize = 0xF9,
    Cls = 0xFB,
    Clear = 0xFD,
    EndOfArea = 0x80,
};

enum Variable : std::uint16_t {
    LastKey = 23560,
    Flags = 23611,
    EditLine = 23641,
    Cursor = 23643,
    Workspace = 23649,
    StackBottom = 23651,
    StackEnd = 23653,
    FirstProgramByte = 23755,
};

constexpr std::uint8_t letterModeFlags = 0x0C;
constexpr std::uint8_t newKeyFlag = 0x20;

enum Routine : std::uint16_t {
    LoadStart = 0x056C, ///< In LD-BYTES, where it begins to listen for a block.
    EndOfLoader = 0x0605,
    WaitKey = 0x15DE, ///< The loop in which the editor waits.
};

} // namespace aula8::zx::basic
