#include "compilers/assets/tools/frame_tools.h"

#include <QRect>

namespace aula8::assets {
namespace {

/// A frame whose pixel x, y comes from `sourceOf(x, y)`, and is blank where that lies outside.
template <typename Source>
Frame remapped(const SpriteFormat& format, const Frame& frame, const Source& sourceOf) {
    Frame result = frame;
    for (int y = 0; y < format.height; ++y) {
        for (int x = 0; x < format.width; ++x) {
            const QPoint from = sourceOf(x, y);
            const bool isInside = QRect(0, 0, format.width, format.height).contains(from);
            result.pixels[y * format.width + x] = isInside            ? frame.pixels[from.y() * format.width + from.x()]
                                                  : format.isMasked() ? transparent
                                                                      : 0;
            if (isInside && format.hasAttributes())
                result.attributes[format.cellAt(x, y)] = frame.attributes[format.cellAt(from.x(), from.y())];
        }
    }
    return result;
}

QRect drawnArea(const SpriteFormat& format, const Frame& frame) {
    QRect area;
    for (int index = 0; index < std::ssize(frame.pixels); ++index)
        if (frame.pixels[index] != (format.isMasked() ? transparent : 0))
            area |= QRect(index % format.width, index / format.width, 1, 1);
    return area;
}

} // namespace

Frame mirrored(const SpriteFormat& format, const Frame& frame, Qt::Orientation direction) {
    return remapped(format, frame, [&](int x, int y) {
        return direction == Qt::Horizontal ? QPoint(format.width - 1 - x, y) : QPoint(x, format.height - 1 - y);
    });
}

Frame turned(const SpriteFormat& format, const Frame& frame, int quarterTurns) {
    Frame half = quarterTurns & 2 ? mirrored(format, mirrored(format, frame), Qt::Vertical) : frame;
    if (quarterTurns % 2 == 0)
        return half;

    // In a square it turns about the middle. In any other frame the drawing turns, and is put in the middle.
    const double aspect = std::exp2(std::round(std::log2(format.pixels->pixelAspect)));
    const bool isSquare = format.width * aspect == format.height;
    const QRect from = isSquare ? QRect(0, 0, format.width, format.height) : drawnArea(format, half);
    const int width = std::ceil(from.height() / aspect);
    const int height = std::ceil(from.width() * aspect);
    const QPoint corner((format.width - width) / 2, (format.height - height) / 2);
    return remapped(format, half, [&](int x, int y) {
        return QPoint(from.left() + std::floor((y - corner.y()) / aspect),
                      from.bottom() - std::floor((x - corner.x()) * aspect));
    });
}

QList<Frame> eightHeadings(const SpriteFormat& format, const Frame& first, const Frame& second) {
    QList<Frame> frames;
    for (int quarterTurns = 0; quarterTurns < 4; ++quarterTurns)
        frames << turned(format, first, quarterTurns) << turned(format, second, quarterTurns);
    return frames;
}

Frame withAutomaticMask(const SpriteFormat& format, const Frame& frame, int outline) {
    if (!format.isMasked())
        return frame;
    const QRect whole(0, 0, format.width, format.height);
    Frame result = frame;
    std::ranges::replace(result.pixels, transparent, 0);
    const auto pixel = [&](Frame& of, QPoint at) -> std::uint8_t& { return of.pixels[at.y() * format.width + at.x()]; };

    QList<QPoint> open;
    for (int y = 0; y < format.height; ++y)
        for (int x = 0; x < format.width; ++x)
            if (!whole.adjusted(1, 1, -1, -1).contains(x, y) || format.width < 3 || format.height < 3)
                open << QPoint(x, y);
    while (!open.isEmpty()) {
        const QPoint at = open.takeLast();
        if (!whole.contains(at) || pixel(result, at) != 0)
            continue;
        pixel(result, at) = transparent;
        open << at + QPoint(1, 0) << at - QPoint(1, 0) << at + QPoint(0, 1) << at - QPoint(0, 1);
    }

    for (int pass = 0; pass < outline; ++pass) {
        Frame before = result;
        for (int index = 0; index < std::ssize(result.pixels); ++index) {
            const QRect near = QRect(index % format.width - 1, index / format.width - 1, 3, 3) & whole;
            for (int y = near.top(); y <= near.bottom() && before.pixels[index] != transparent; ++y)
                for (int x = near.left(); x <= near.right(); ++x)
                    if (pixel(result, {x, y}) == transparent)
                        pixel(result, {x, y}) = 0;
        }
    }
    return result;
}

} // namespace aula8::assets
