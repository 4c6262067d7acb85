#pragma once

#include <QList>
#include <QRect>

namespace aula8::assets {

/// What the tools work on: the pens of a frame, or the tiles of a screen.
struct Grid {
    QSize size = {0, 0};
    QList<int> cells = {}; ///< Row by row.

    QRect rect() const { return {{0, 0}, size}; }
    int at(QPoint cell) const { return cells[cell.y() * size.width() + cell.x()]; }

    /// These three leave out whatever falls outside.
    void set(QPoint cell, int value);
    void fill(const QRect& area, int value);
    void paste(const Grid& piece, QPoint corner);

    Grid copy(const QRect& area) const;
    Grid flipped(Qt::Orientation direction) const;
    /// What leaves by one edge comes in at the other.
    Grid shifted(QPoint step) const;

    bool operator==(const Grid&) const = default;
};

/// Calls `visit` with each point of an area, row by row.
template <typename Visit>
void forEachCell(const QRect& area, Visit visit) {
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            visit(QPoint(x, y));
}

} // namespace aula8::assets
