#include "app/assets/canvas/grid.h"

namespace aula8::assets {
namespace {

template <typename ValueAt>
Grid gridOf(QSize size, ValueAt valueAt) {
    Grid grid{size};
    grid.cells.reserve(qsizetype{size.width()} * size.height());
    forEachCell(grid.rect(), [&](QPoint cell) { grid.cells << valueAt(cell); });
    return grid;
}

} // namespace

void Grid::set(QPoint cell, int value) {
    if (rect().contains(cell))
        cells[cell.y() * size.width() + cell.x()] = value;
}

void Grid::fill(const QRect& area, int value) {
    forEachCell(area & rect(), [&](QPoint cell) { set(cell, value); });
}

void Grid::paste(const Grid& piece, QPoint corner) {
    forEachCell(piece.rect(), [&](QPoint cell) { set(corner + cell, piece.at(cell)); });
}

Grid Grid::copy(const QRect& area) const {
    const QRect inside = area & rect();
    return gridOf(inside.size(), [&](QPoint cell) { return at(inside.topLeft() + cell); });
}

Grid Grid::flipped(Qt::Orientation direction) const {
    return gridOf(size, [&](QPoint cell) {
        return direction == Qt::Horizontal ? at({size.width() - 1 - cell.x(), cell.y()})
                                           : at({cell.x(), size.height() - 1 - cell.y()});
    });
}

Grid Grid::shifted(QPoint step) const {
    const auto wrapped = [](int position, int length) { return (position % length + length) % length; };
    return gridOf(size, [&](QPoint cell) {
        return at({wrapped(cell.x() - step.x(), size.width()), wrapped(cell.y() - step.y(), size.height())});
    });
}

} // namespace aula8::assets
