#include "app/assets/canvas/tools.h"

#include <QSet>

#include <cmath>

namespace aula8::assets {
namespace {

constexpr QPoint sideSteps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/// Every cell on the way, as a quick hand skips some.
template <typename Visit>
void followPath(const QList<QPoint>& path, Visit visit) {
    QPoint from = path.first();
    visit(from);
    for (const QPoint to : path) {
        const QPoint way = to - from;
        const int steps = std::max(std::abs(way.x()), std::abs(way.y()));
        for (int step = 1; step <= steps; ++step)
            visit(from + (QPointF(way) * step / steps).toPoint());
        from = to;
    }
}

template <typename Covers>
void drawShape(Grid& grid, const Stroke& stroke, Covers covers) {
    forEachCell(stroke.bounds() & grid.rect(), [&](QPoint cell) {
        const auto coversNeighbour = [&](QPoint step) { return covers(cell + step); };
        if (covers(cell) && (stroke.isFilled || !std::ranges::all_of(sideSteps, coversNeighbour)))
            grid.set(cell, stroke.value);
    });
}

} // namespace

void drawPath(Grid& grid, const Stroke& stroke) {
    followPath(stroke.path, [&](QPoint cell) { grid.set(cell, stroke.value); });
}

void drawLine(Grid& grid, const Stroke& stroke) {
    drawPath(grid, {{stroke.path.first(), stroke.path.last()}, stroke.value});
}

void drawRectangle(Grid& grid, const Stroke& stroke) {
    drawShape(grid, stroke, [box = stroke.bounds()](QPoint cell) { return box.contains(cell); });
}

void drawEllipse(Grid& grid, const Stroke& stroke) {
    const QRectF box = stroke.bounds();
    // Radii a little short of the box round off small circles, which would otherwise come out square.
    constexpr double inset = 0.1;
    drawShape(grid, stroke, [&](QPoint cell) {
        const QPointF offset = cell + QPointF(0.5, 0.5) - box.center();
        const double x = offset.x() / (box.width() / 2 - inset);
        const double y = offset.y() / (box.height() / 2 - inset);
        // The middle rows and columns always count, so that a thin ellipse reaches its ends.
        const bool isOnAxis = std::min(std::abs(offset.x()), std::abs(offset.y())) <= 0.5;
        return x * x + y * y <= 1 || (isOnAxis && stroke.bounds().contains(cell));
    });
}

void floodFill(Grid& grid, const Stroke& stroke) {
    const QPoint seed = stroke.path.first();
    if (!grid.rect().contains(seed) || grid.at(seed) == stroke.value)
        return;
    const int old = grid.at(seed);
    grid.set(seed, stroke.value);
    for (std::vector<QPoint> waiting{seed}; !waiting.empty();) {
        const QPoint cell = waiting.back();
        waiting.pop_back();
        for (const QPoint step : sideSteps)
            if (grid.rect().contains(cell + step) && grid.at(cell + step) == old) {
                grid.set(cell + step, stroke.value);
                waiting.push_back(cell + step);
            }
    }
}

void stampAlong(Grid& grid, const Stroke& stroke, const Grid& piece) {
    const auto snapped = [](int offset, int length) { return qFloor(static_cast<double>(offset) / length) * length; };
    const QPoint origin = stroke.path.first();
    QSet<QPoint> corners;
    followPath(stroke.path, [&](QPoint cell) {
        const QPoint offset = cell - origin;
        corners << origin + QPoint(snapped(offset.x(), piece.size.width()), snapped(offset.y(), piece.size.height()));
    });
    for (const QPoint corner : std::as_const(corners))
        grid.paste(piece, corner);
}

} // namespace aula8::assets
