#pragma once

#include "emulator/core/description.h"

#include <QList>
#include <QPoint>

namespace aula8 {

/// A rectangle of colour numbers: a screen, a piece of one, or a shape to look for.
class Pixels {
public:
    /// A search gives up past this many.
    static constexpr qint64 mostComparisons = 100'000'000;

    Pixels(int width, int height, ByteView colours)
        : m_width(width), m_height(height), m_colours(colours.begin(), colours.end()) {}
    Pixels(int width, int height) : m_width(width), m_height(height), m_colours(std::size_t(width) * height) {}

    /// Rows of whole bytes, the leftmost pixel in the highest bits. Missing bytes read as 0.
    static Pixels unpack(int width, int height, ByteView bytes, int bitsPerPixel);

    int width() const { return m_width; }
    int height() const { return m_height; }
    ByteView bytes() const { return m_colours; }
    std::uint8_t at(int x, int y) const { return m_colours[std::size_t(y) * m_width + x]; }
    bool operator==(const Pixels&) const = default;

    /// What lies outside reads as 0.
    Pixels crop(const Area& area) const;
    /// 1 where the pixel has this colour, else 0.
    Pixels only(std::uint8_t colour) const;
    /// 1 where the two differ, else 0. Both must be the same size, as for masked().
    Pixels differences(const Pixels& other) const;
    /// 0 wherever `mask` is 0.
    Pixels masked(const Pixels& mask) const;

    /// Of the pixels that are not 0.
    int count() const;
    std::optional<Area> bounds() const;
    /// Those that appear, the commonest first.
    QList<int> colours() const;

    /// The first `most` places of a shape, in reading order. Its colours that are not 0 may each appear as any one
    /// colour, or as `ink` if that is given; its 0s must show some other colour. `comparisons` counts the work.
    QList<QPoint> find(const Pixels& shape, std::optional<int> ink, int most, qint64& comparisons) const;

private:
    template <class Rule>
    Pixels combined(const Pixels& other, Rule rule) const;
    bool shows(const Pixels& shape, QPoint place, qint64& comparisons) const;

    int m_width = 0;
    int m_height = 0;
    Bytes m_colours;
};

} // namespace aula8
