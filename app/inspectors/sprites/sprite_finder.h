#pragma once

#include "compilers/assets/art/sprite.h"

#include <QRect>

namespace aula8 {

/// The screen's memory as a pen for each of the program's pixels.
struct PenPlane {
    int width = 0;
    int height = 0;
    Bytes pens;
};

/// Finds frames on the screen by their looks, so it does not matter which routine drew them, or when.
class SpriteFinder {
public:
    struct Sighting {
        int pattern = 0;
        QPoint corner;
        int score = 0;
    };

    /// Returns the pattern's number.
    int add(const assets::SpriteFormat& format, const assets::Frame& frame);

    /// `hints` are places where the program was seen to draw a pattern. There, it is recognised over any scenery.
    /// Only the rows that changed since the last call are searched.
    void update(const PenPlane& plane, const QList<Sighting>& hints);
    /// In reading order.
    const QList<Sighting>& sightings() const { return m_sightings; }
    /// A pixel that the pattern sets, near its middle.
    QPoint inkOf(const Sighting& sighting) const;

private:
    struct Dot {
        QPoint place;
        std::uint8_t pen;
    };

    struct Pattern {
        QRect bounds; ///< Of its ink.
        std::vector<Dot> ink;
        std::vector<Dot> paper; ///< Inside the bounds.
        int paperAllowance = 0; ///< How many of those may show something else.
    };

    static int misses(const PenPlane& plane, const std::vector<Dot>& dots, QPoint corner, int allowance);
    std::optional<Sighting> match(const PenPlane& plane, int pattern, QPoint corner, bool isHinted) const;
    void keepBest(QList<Sighting> candidates);

    std::vector<Pattern> m_patterns;
    PenPlane m_plane;
    QList<Sighting> m_sightings;
};

} // namespace aula8
