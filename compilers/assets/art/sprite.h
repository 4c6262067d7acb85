#pragma once

#include "compilers/assets/art/sprite_format.h"
#include "emulator/core/bytes.h"

namespace aula8::assets {

/// In place of a pen or a colour: the background shows through.
constexpr std::uint8_t transparent = 255;

struct Frame {
    /// A pen for each pixel, row by row; `transparent` only in a masked format. With attributes, 0 is paper and 1 ink.
    Bytes pixels;
    Bytes attributes = {}; ///< One for each cell, if the format has them.
    /// What it was decoded from, so that bits which no pixel shows are written back as they were.
    Bytes stored = {};

    bool operator==(const Frame& other) const { return pixels == other.pixels && attributes == other.attributes; }
};

/// What a frame or a tile looks like.
struct Picture {
    int width = 0;
    int height = 0;
    Bytes colours; ///< Row by row: indices into machineColours(family), or `transparent`.
    QString family;
    double pixelAspect = 1;
};

/// A sprite, an animation or a set of tiles. An editor changes a copy, and hands it to ProjectAssets::write.
struct Sprite {
    SpriteFormat format;
    QList<Frame> frames;
    QList<int> pens; ///< The machine colour of each pen. Attributes take their place, where there are any.

    /// All pen 0, or all transparent if there is a mask.
    Frame blankFrame() const;
    /// An index into machineColours(), or `transparent`.
    int colourAt(const Frame& frame, int x, int y) const;
    Picture picture(int frame) const;
    /// Cut or extended at the right and the bottom. Throws Error for a size that the format cannot have.
    Sprite resized(int width, int height) const;

    bool operator==(const Sprite&) const = default;
};

/// The machine colours of a Spectrum attribute, and back. The ink decides whether it is bright, unless it is black.
int inkOf(std::uint8_t attribute);
int paperOf(std::uint8_t attribute);
std::uint8_t attributeOf(int ink, int paper);

} // namespace aula8::assets
