#pragma once

#include "compilers/assets/art/sprite.h"

namespace aula8::assets {

/// Attributes move with their cells.
Frame mirrored(const SpriteFormat& format, const Frame& frame, Qt::Orientation direction = Qt::Horizontal);

/// Clockwise. A drawing in a frame that is not square keeps its proportions, and is cut if it no longer fits.
Frame turned(const SpriteFormat& format, const Frame& frame, int quarterTurns);

/// Eight frames, each an eighth of a turn clockwise from the last. The first two are the drawings, in either order of
/// straight and diagonal.
QList<Frame> eightHeadings(const SpriteFormat& format, const Frame& first, const Frame& second);

/// For a masked format: pen 0 becomes transparent wherever it can be reached from the edge, but for a rim of `outline`
/// pixels round the drawing.
Frame withAutomaticMask(const SpriteFormat& format, const Frame& frame, int outline = 0);

} // namespace aula8::assets
