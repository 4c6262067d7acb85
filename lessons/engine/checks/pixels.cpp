#include "lessons/engine/checks/pixels.h"

#include <QRect>

#include <array>

namespace aula8 {

Pixels Pixels::unpack(int width, int height, ByteView bytes, int bitsPerPixel) {
    Pixels pixels(width, height);
    const std::size_t bytesPerRow = (width * bitsPerPixel + 7) / 8;
    const int mask = (1 << bitsPerPixel) - 1;
    std::uint8_t* colour = pixels.m_colours.data();
    for (int y = 0; y < height; ++y) {
        for (int bit = 0; bit < width * bitsPerPixel; bit += bitsPerPixel) {
            const std::size_t index = y * bytesPerRow + bit / 8;
            *colour++ = index < bytes.size() ? (bytes[index] >> (8 - bitsPerPixel - bit % 8)) & mask : 0;
        }
    }
    return pixels;
}

Pixels Pixels::crop(const Area& area) const {
    Pixels piece(area.width, area.height);
    const QRect inside = QRect(area.x, area.y, area.width, area.height) & QRect(0, 0, m_width, m_height);
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        std::copy_n(&m_colours[y * m_width + inside.left()], inside.width(),
                    &piece.m_colours[(y - area.y) * area.width + inside.left() - area.x]);
    return piece;
}

template <class Rule>
Pixels Pixels::combined(const Pixels& other, Rule rule) const {
    Pixels result(m_width, m_height);
    std::ranges::transform(m_colours, other.m_colours, result.m_colours.begin(), rule);
    return result;
}

Pixels Pixels::only(std::uint8_t colour) const {
    return combined(*this, [colour](std::uint8_t own, std::uint8_t) { return own == colour; });
}

Pixels Pixels::differences(const Pixels& other) const {
    return combined(other, std::not_equal_to());
}

Pixels Pixels::masked(const Pixels& mask) const {
    return combined(mask, [](std::uint8_t own, std::uint8_t keep) { return keep ? own : 0; });
}

int Pixels::count() const {
    return m_colours.size() - std::ranges::count(m_colours, 0);
}

std::optional<Area> Pixels::bounds() const {
    QRect box;
    for (int y = 0; y < m_height; ++y) {
        int left = 0;
        int right = m_width - 1;
        while (left <= right && !at(left, y))
            ++left;
        while (left <= right && !at(right, y))
            --right;
        if (left <= right)
            box |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return box.isNull() ? std::nullopt : std::optional(Area{box.x(), box.y(), box.width(), box.height()});
}

QList<int> Pixels::colours() const {
    std::array<int, 256> counts{};
    for (const std::uint8_t colour : m_colours)
        ++counts[colour];
    QList<int> colours;
    for (int colour = 0; colour < 256; ++colour)
        if (counts[colour])
            colours << colour;
    std::ranges::stable_sort(colours, std::greater(), [&](int colour) { return counts[colour]; });
    return colours;
}

bool Pixels::shows(const Pixels& shape, QPoint place, qint64& comparisons) const {
    std::array<std::int16_t, 256> shownAs;
    shownAs.fill(-1);
    std::bitset<256> inks;
    std::bitset<256> background;
    for (int y = 0; y < shape.m_height; ++y) {
        comparisons += shape.m_width;
        for (int x = 0; x < shape.m_width; ++x) {
            const std::uint8_t wanted = shape.at(x, y);
            const std::uint8_t shown = at(place.x() + x, place.y() + y);
            if (wanted == 0) {
                background[shown] = true;
            } else if (shownAs[wanted] < 0 && !inks[shown]) {
                shownAs[wanted] = shown;
                inks[shown] = true;
            } else if (shownAs[wanted] != shown) {
                return false;
            }
            if (inks[shown] && background[shown])
                return false;
        }
    }
    return true;
}

QList<QPoint> Pixels::find(const Pixels& shape, std::optional<int> ink, int most, qint64& comparisons) const {
    const auto offsetOf = [&](Bytes::const_iterator pixel) {
        const auto index = pixel - shape.m_colours.begin();
        return index / shape.m_width * m_width + index % shape.m_width;
    };
    const auto set = std::ranges::find_if(shape.m_colours, std::identity());
    if (set == shape.m_colours.end())
        return {};
    // Two pixels that differ in the shape rule out every plain stretch of the screen at once.
    const auto unlike = std::ranges::find_if(shape.m_colours, [&](std::uint8_t colour) { return colour != *set; });
    const bool isPlain = unlike == shape.m_colours.end();
    const auto setOffset = offsetOf(set);
    const auto unlikeOffset = isPlain ? setOffset : offsetOf(unlike);

    QList<QPoint> places;
    for (int y = 0; y + shape.m_height <= m_height; ++y) {
        for (int x = 0; x + shape.m_width <= m_width; ++x) {
            const std::uint8_t* corner = &m_colours[y * m_width + x];
            if ((ink && corner[setOffset] != *ink) || (!isPlain && corner[setOffset] == corner[unlikeOffset]))
                continue;
            if (shows(shape, {x, y}, comparisons))
                places << QPoint(x, y);
            if (places.size() == most || comparisons > mostComparisons)
                return places;
        }
    }
    return places;
}

} // namespace aula8
