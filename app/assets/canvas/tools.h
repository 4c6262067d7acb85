#pragma once

#include "app/assets/canvas/grid.h"

#include <functional>

namespace aula8::assets {

/// From the press of a button to its release.
struct Stroke {
    QList<QPoint> path; ///< Never empty. It may leave the grid.
    int value = 0;
    bool isFilled = false;

    QRect bounds() const { return QRect::span(path.first(), path.last()); }
};

struct Tool {
    enum class Kind {
        Freehand, ///< Reaches the source while the stroke goes on.
        Shape,    ///< Reaches it when the stroke ends.
        Select,
        Choose, ///< Only points at a cell.
    };

    Kind kind = Kind::Freehand;
    /// Gets the grid as it was before the stroke, and the whole stroke so far.
    std::function<void(Grid&, const Stroke&)> apply = {};
    bool erases = false;
};

void drawPath(Grid& grid, const Stroke& stroke);
void drawLine(Grid& grid, const Stroke& stroke);
void drawRectangle(Grid& grid, const Stroke& stroke);
void drawEllipse(Grid& grid, const Stroke& stroke);
void floodFill(Grid& grid, const Stroke& stroke);
/// Copies of `piece`, which is not empty, along the path, side by side from where it began.
void stampAlong(Grid& grid, const Stroke& stroke, const Grid& piece);

} // namespace aula8::assets
