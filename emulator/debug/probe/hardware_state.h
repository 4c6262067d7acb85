#pragma once

#include "emulator/core/description.h"
#include "emulator/core/message.h"

/// Copies of what is inside a machine at one moment.
namespace aula8 {

struct MemoryBank {
    Message name;
    bool isRom = false;
    std::uint16_t address = 0; ///< Where its first byte is or, if it is paged out, where it would be.
    bool pagedIn = true;       ///< The CPU reads at least a part of it now.
    Bytes bytes;
};

/// The registers of a chip as last written, the write-only ones too.
///
///     Spectrum  "ULA" (port $FE); on a 128K also "Paging" (port $7FFD) and "AY" (16)
///     CPC       "Gate array" (16 inks and the border as firmware colours, then the mode), "CRTC" (18), "PPI" (A, B,
///               C), "AY" (16)
///     C64       "6510" (2), "VIC-II" (47), "SID" (29), "CIA 1" and "CIA 2" (16 each)
struct ChipState {
    std::string name;
    Bytes values;
    std::optional<std::uint16_t> address = {}; ///< Of the first register, where they are in the memory map.
};

struct HardwareSprite {
    static constexpr std::uint8_t transparent = 0xFF;

    /// Why nothing of it can be seen.
    enum class Hidden { Disabled, ScreenOff, UnderBorder, Blank, BackgroundColour, RomShadow };

    int number = 0;
    int x = 0; ///< As its registers have them.
    int y = 0;
    Area area;     ///< What it covers, expanded or not, from the corner inside the border.
    int width = 0; ///< Of `pixels`, before any expansion.
    int height = 0;
    Bytes pixels; ///< Row by row, a palette index or `transparent`. A multicolour pixel is there twice.
    std::uint16_t pointerAddress = 0;
    std::uint8_t pointer = 0;
    std::uint16_t dataAddress = 0;
    Bytes colours; ///< Its own, and then the shared ones if it is multicolour.
    bool enabled = false;
    bool multicolour = false;
    bool behindBackground = false;
    /// Since the program last read the collision registers.
    bool hitSprite = false;
    bool hitBackground = false;
    /// Every reason that holds. RomShadow means that the chip reads the character ROM in place of the sprite's data.
    std::vector<Hidden> hidden;
};

} // namespace aula8
