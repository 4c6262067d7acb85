#include "app/inspectors/sprites/sprite_finder.h"

#include <random>

namespace aula8 {

/// With less, a frame would be seen everywhere.
constexpr std::size_t leastSpriteInk = 4;
constexpr qsizetype mostSpriteCandidates = 4000;

int SpriteFinder::add(const assets::SpriteFormat& format, const assets::Frame& frame) {
    Pattern& pattern = m_patterns.emplace_back();
    for (int index = 0; index < std::ssize(frame.pixels); ++index)
        if (const std::uint8_t pen = frame.pixels[index]; pen != assets::transparent)
            (pen == 0 ? pattern.paper : pattern.ink).push_back({{index % format.width, index / format.width}, pen});
    for (const Dot& dot : pattern.ink)
        pattern.bounds |= QRect(dot.place, QSize(1, 1));
    // A solid block has no shape but for the paper round it.
    if (std::ssize(pattern.ink) < pattern.bounds.width() * pattern.bounds.height())
        std::erase_if(pattern.paper, [&](const Dot& dot) { return !pattern.bounds.contains(dot.place); });

    const bool hasSeveralPens =
        std::ranges::any_of(pattern.ink, [&](const Dot& dot) { return dot.pen != pattern.ink[0].pen; });
    pattern.paperAllowance = static_cast<int>(pattern.paper.size()) / (hasSeveralPens ? 1 : 8);
    // Neighbours tend to agree, so dots that lie far apart rule a place out sooner.
    std::ranges::shuffle(pattern.ink, std::minstd_rand(static_cast<unsigned>(pattern.ink.size())));
    m_plane = {};
    return static_cast<int>(m_patterns.size()) - 1;
}

QPoint SpriteFinder::inkOf(const Sighting& sighting) const {
    const Pattern& pattern = m_patterns[sighting.pattern];
    const auto distance = [&](const Dot& dot) { return (dot.place - pattern.bounds.center()).manhattanLength(); };
    return sighting.corner + std::ranges::min(pattern.ink, {}, distance).place;
}

int SpriteFinder::misses(const PenPlane& plane, const std::vector<Dot>& dots, QPoint corner, int allowance) {
    int count = 0;
    for (const Dot& dot : dots) {
        const QPoint at = corner + dot.place;
        const bool isInside = at.x() >= 0 && at.x() < plane.width && at.y() >= 0 && at.y() < plane.height;
        if ((isInside ? plane.pens[at.y() * plane.width + at.x()] : 0) != dot.pen && ++count > allowance)
            break;
    }
    return count;
}

std::optional<SpriteFinder::Sighting> SpriteFinder::match(const PenPlane& plane, int pattern, QPoint corner,
                                                          bool isHinted) const {
    const Pattern& wanted = m_patterns[pattern];
    const int ink = static_cast<int>(wanted.ink.size());
    const int paper = static_cast<int>(wanted.paper.size());
    const int inkAllowance = isHinted ? ink * 2 / 5 : 0;
    const int paperAllowance = isHinted ? paper : wanted.paperAllowance;
    const int inkMisses = misses(plane, wanted.ink, corner, inkAllowance);
    if (inkMisses > inkAllowance || wanted.ink.size() < leastSpriteInk)
        return {};
    const int paperMisses = misses(plane, wanted.paper, corner, paperAllowance);
    if (paperMisses > paperAllowance)
        return {};
    return Sighting{pattern, corner, ink - 3 * inkMisses - paperMisses};
}

void SpriteFinder::update(const PenPlane& plane, const QList<Sighting>& hints) {
    const bool isNew = plane.width != m_plane.width || plane.height != m_plane.height;
    if (isNew)
        m_sightings.clear();
    else if (plane.pens == m_plane.pens && hints.isEmpty())
        return;
    std::vector<int> changedAbove(plane.height + 1);
    for (int y = 0, start = 0; y < plane.height; ++y, start += plane.width)
        changedAbove[y + 1] =
            changedAbove[y] + (isNew || std::memcmp(&plane.pens[start], &m_plane.pens[start], plane.width) != 0);

    QList<Sighting> candidates;
    const auto consider = [&](int pattern, QPoint corner, bool isHinted) {
        if (const auto sighting = match(plane, pattern, corner, isHinted))
            candidates << *sighting;
    };
    for (const Sighting& hint : hints)
        consider(hint.pattern, hint.corner, true);
    // What was seen stays for as long as none of its ink has gone.
    for (const Sighting& old : std::as_const(m_sightings)) {
        const std::vector<Dot>& ink = m_patterns[old.pattern].ink;
        const int before = misses(m_plane, ink, old.corner, INT_MAX);
        if (misses(plane, ink, old.corner, before) <= before)
            consider(old.pattern, old.corner, true);
    }
    for (int pattern = 0; pattern < std::ssize(m_patterns); ++pattern) {
        const Pattern& wanted = m_patterns[pattern];
        if (wanted.ink.size() < leastSpriteInk)
            continue;
        const QRect& bounds = wanted.bounds;
        const Dot& first = wanted.ink[0];
        const qsizetype limit = candidates.size() + mostSpriteCandidates;
        for (int y = -bounds.top(); y + bounds.bottom() < plane.height && candidates.size() < limit; ++y) {
            if (changedAbove[y + bounds.bottom() + 1] == changedAbove[y + bounds.top()])
                continue;
            const int row = (y + first.place.y()) * plane.width + first.place.x();
            for (int x = -bounds.left(); x + bounds.right() < plane.width; ++x)
                if (plane.pens[row + x] == first.pen)
                    consider(pattern, {x, y}, false);
        }
    }
    m_plane = plane;
    keepBest(std::move(candidates));
}

// Frames of one animation look alike, and a small picture can hide in a large one: the best match takes the place.
void SpriteFinder::keepBest(QList<Sighting> candidates) {
    std::ranges::stable_sort(candidates, std::greater(), &Sighting::score);
    const QRect screen(0, 0, m_plane.width, m_plane.height);
    std::vector<bool> taken(m_plane.pens.size());
    m_sightings.clear();
    for (const Sighting& candidate : std::as_const(candidates)) {
        const QRect area = m_patterns[candidate.pattern].bounds.translated(candidate.corner) & screen;
        int covered = 0;
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); ++x)
                covered += taken[y * m_plane.width + x] ? 1 : 0;
        if (covered * 2 > area.width() * area.height())
            continue;
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(taken.begin() + (y * m_plane.width + area.left()), area.width(), true);
        m_sightings << candidate;
    }
    std::ranges::sort(m_sightings, {},
                      [](const Sighting& each) { return std::pair(each.corner.y(), each.corner.x()); });
}

} // namespace aula8
