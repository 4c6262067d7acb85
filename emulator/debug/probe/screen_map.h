#pragma once

#include "emulator/core/description.h"
#include "emulator/debug/moment.h"

/// All positions here are in the picture's pixels, from the corner inside the border.
namespace aula8 {

/// A place in memory that helps to decide a pixel.
struct PixelPart {
    enum class Role { Bitmap, Colour, Character, Pattern, SpritePosition, SpritePointer };

    Role role = Role::Bitmap;
    AddressRange range;
    std::uint8_t mask = 0xFF; ///< The bits that matter to this pixel.
};

struct PixelSource {
    enum class Kind { Border, Bitmap, Character, Sprite };

    Kind kind = Kind::Border;
    Area area = {}; ///< Of the byte, the character cell or the sprite.
    int sprite = 0; ///< Its number.
    /// The first is the one whose last write put the pixel there. The border has none unless it is set through memory.
    std::vector<PixelPart> parts = {};
};

/// Which addresses the screen shows, and where, as the video chip was set at one moment. It never changes.
class ScreenMap {
public:
    virtual ~ScreenMap() = default;

    /// Holds every address that has an area.
    virtual std::vector<AddressRange> ranges() const = 0;
    /// What a byte shows: one row of pixels for a bitmap's, a whole cell for a colour or a character code.
    virtual std::optional<Area> areaOf(std::uint16_t address) const = 0;
    /// The bitmap's byte or the character code that is shown there. Nothing in the border.
    virtual std::optional<std::uint16_t> addressAt(int x, int y) const = 0;
    /// How many of the picture's pixels one pixel of this mode is wide: 4 in the CPC's mode 0.
    virtual int pixelWidth() const { return 1; }
};

} // namespace aula8
