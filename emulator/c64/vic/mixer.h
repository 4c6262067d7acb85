#pragma once

#include "emulator/c64/vic/graphics_layer.h"
#include "emulator/c64/vic/sprite_layer.h"

namespace aula8::c64::vic {

/// The collisions of one kind in some pixels of a line.
struct Hits {
    int countsFrom = 0; ///< Earlier pixels are lost to a read of the register.
    int firstPixel = pixelsPerLine;
    std::uint8_t sprites = 0;

    void add(unsigned involved, int start, std::uint64_t pixels);
};

/// The half of the chip that makes pixels: graphics, sprites over or under them, and the border over both.
class Mixer {
public:
    struct Output {
        std::uint8_t* row; ///< Of the picture; null where only collisions are wanted.
        Hits betweenSprites = {};
        Hits withGraphics = {};
    };

    bool spritesBusy() const { return m_sprites.busy(); }
    void multicolourChanged(std::uint8_t sprites) { m_sprites.multicolourChanged(sprites); }

    /// Makes the pixels from `from` up to `to`.
    void run(int from, int to, const Registers& registers, const Line& line, Output& output);

    void serialize(auto& archive) { archive(m_graphics, m_sprites); }

private:
    void runGraphics(int from, int to, const Strips& strips, const Registers& registers, const Line& line);
    void mixSprites(const Strips& strips, const Registers& registers, Output& output);
    void paintStrip(const Strip& strip, std::uint64_t visible, const Registers& registers);
    void copyWithBorder(int from, int to, std::uint8_t borderColour, const Line& line, std::uint8_t* row) const;

    GraphicsLayer m_graphics;
    SpriteLayer m_sprites;
    Canvas m_canvas;
};

} // namespace aula8::c64::vic
