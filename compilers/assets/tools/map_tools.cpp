#include "compilers/assets/tools/map_tools.h"

#include "compilers/assets/asset_text.h"

#include <QRect>

namespace aula8::assets {
namespace {

/// Clockwise, with those that share a side at the even places.
constexpr QPoint neighbours[]{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/// One screen, as the player finds it.
class Terrain {
public:
    Terrain(const TileMap& map, int screen) : m_area(0, 0, map.width, map.height), m_screen(screen) {
        for (const int tile : map.screens[screen])
            m_behaviours.push_back(map.behaviours.value(tile));
        m_reached.resize(m_behaviours.size());
        for (int index = 0; index < std::ssize(m_behaviours); ++index)
            if (isOnEdge(pointAt(index)))
                edge << pointAt(index);
    }

    bool isWall(QPoint at) const { return m_area.contains(at) && m_behaviours[indexOf(at)] >= Solid; }
    bool isReached(QPoint at) const { return m_reached[indexOf(at)]; }
    Place placeOf(QPoint at) const { return {at.x(), at.y(), m_screen}; }

    /// Says whether there was any ground to start from.
    bool walkFrom(QList<QPoint> open, bool avoidsDanger) {
        bool hasWalked = false;
        while (!open.isEmpty()) {
            const QPoint at = open.takeLast();
            if (!m_area.contains(at) || isWall(at) || isReached(at) ||
                (avoidsDanger && m_behaviours[indexOf(at)] == Deadly))
                continue;
            m_reached[indexOf(at)] = hasWalked = true;
            for (int side = 0; side < 8; side += 2)
                open << at + neighbours[side];
        }
        return hasWalked;
    }

    template <typename Test>
    QList<QPoint> cellsWhere(const Test& test) const {
        QList<QPoint> cells;
        for (int index = 0; index < std::ssize(m_behaviours); ++index)
            if (test(pointAt(index), m_behaviours[index]))
                cells << pointAt(index);
        return cells;
    }

    /// The middles of short breaks in a line of walls: between two loose ends of the same line.
    QList<QPoint> gaps() const {
        constexpr int widest = 4;
        const std::vector<int> lines = numberWalls();
        QList<QPoint> found;
        for (const QPoint end : cellsWhere([&](QPoint at, int) { return isLooseEnd(at); }))
            for (int y = 0; y <= widest; ++y)
                for (int x = y == 0 ? 2 : -widest; x <= widest; ++x)
                    if (const QPoint middle = end + QPoint(x / 2, y / 2);
                        isLooseEnd(end + QPoint(x, y)) && !isWall(middle) &&
                        lines[indexOf(end)] == lines[indexOf(end + QPoint(x, y))] && pointsAlong(end, {x, y}) &&
                        pointsAlong(end + QPoint(x, y), {-x, -y}))
                        found << middle;
        return found;
    }

    QList<QPoint> edge;

private:
    int indexOf(QPoint at) const { return at.y() * m_area.width() + at.x(); }
    QPoint pointAt(int index) const { return {index % m_area.width(), index / m_area.width()}; }
    bool isOnEdge(QPoint at) const {
        return at.x() == 0 || at.y() == 0 || at.x() == m_area.right() || at.y() == m_area.bottom();
    }

    /// Walls that touch, even by a corner, get the same number.
    std::vector<int> numberWalls() const {
        std::vector<int> numbers(m_behaviours.size(), -1);
        for (int first = 0; first < std::ssize(numbers); ++first) {
            for (QList<QPoint> open{pointAt(first)}; !open.isEmpty();) {
                const QPoint at = open.takeLast();
                if (!isWall(at) || numbers[indexOf(at)] >= 0)
                    continue;
                numbers[indexOf(at)] = first;
                for (const QPoint& step : neighbours)
                    open << at + step;
            }
        }
        return numbers;
    }

    /// Whether the line that ends there could go on in that direction.
    bool pointsAlong(QPoint end, QPoint direction) const {
        return std::ranges::none_of(
            neighbours, [&](QPoint step) { return isWall(end + step) && QPoint::dotProduct(step, direction) > 0; });
    }

    /// A wall with one neighbour, or two that lie together.
    bool isLooseEnd(QPoint at) const {
        if (!isWall(at))
            return false;
        int walls = 0;
        int runs = 0;
        for (int side = 0; side < 8; ++side) {
            walls += isWall(at + neighbours[side]);
            runs += isWall(at + neighbours[side]) && !isWall(at + neighbours[(side + 1) % 8]);
        }
        return runs == 1 && walls <= 2;
    }

    QRect m_area;
    int m_screen;
    std::vector<int> m_behaviours;
    std::vector<bool> m_reached;
};

void findLeaks(const TileMap& map, int screen, QList<MapWarning>& warnings) {
    Terrain terrain(map, screen);
    const auto cellsThat = [&](bool areWalls, bool areReached) {
        return terrain.cellsWhere(
            [&](QPoint at, int) { return terrain.isWall(at) == areWalls && terrain.isReached(at) == areReached; });
    };
    QList<QPoint> leaks = terrain.gaps();
    if (map.start && map.start->screen == screen) {
        terrain.walkFrom({{map.start->x, map.start->y}}, false);
        // A gap counts if the car can get to it.
        leaks.removeIf([&](QPoint at) { return !terrain.isReached(at); });
        const auto exit = std::ranges::find_if(terrain.edge, [&](QPoint at) { return terrain.isReached(at); });
        if (leaks.isEmpty() && exit != terrain.edge.end())
            leaks << *exit;
    } else if (leaks.isEmpty()) {
        terrain.walkFrom(terrain.edge, false);
        if (const auto walls = cellsThat(true, false); !walls.isEmpty() && cellsThat(false, false).isEmpty())
            leaks << walls.first();
    }
    for (const QPoint at : std::as_const(leaks))
        if (const MapWarning warning{MapWarning::Kind::Leak, terrain.placeOf(at)};
            warnings.isEmpty() || warnings.last() != warning)
            warnings << warning;
}

/// How screens join is up to the program, so any opening in the edge of one may be a way in.
void findLostPickups(const TileMap& map, int screen, QList<MapWarning>& warnings) {
    Terrain terrain(map, screen);
    QList<QPoint> entries = map.screens.size() > 1 ? terrain.edge : QList<QPoint>();
    if (map.start && map.start->screen == screen)
        entries << QPoint(map.start->x, map.start->y);
    if (!terrain.walkFrom(entries, true))
        return;
    for (const QPoint at : terrain.cellsWhere(
             [&](QPoint cell, int behaviour) { return behaviour == Pickup && !terrain.isReached(cell); }))
        warnings.append({MapWarning::Kind::UnreachablePickup, terrain.placeOf(at)});
}

} // namespace

TileMap::Screen layCircuit(const TileMap& map, const QList<QPoint>& path, int roadWidth, int wallTile) {
    if (map.width < 3 || map.height < 3)
        return map.blankScreen();
    const QRect inner(1, 1, map.width - 2, map.height - 2);
    std::vector<bool> road(map.width * map.height);
    // A round brush; one of even width has its middle between cells.
    const int width = std::clamp(roadWidth, 1, std::max(map.width, map.height));
    const auto pave = [&](QPoint at) {
        const double middle = (width - 1) / 2.0;
        for (int y = 0; y < width; ++y)
            for (int x = 0; x < width; ++x)
                if (const QPoint cell = at + QPoint(x - (width - 1) / 2, y - (width - 1) / 2);
                    inner.contains(cell) && std::hypot(x - middle, y - middle) <= width / 2.0)
                    road[cell.y() * map.width + cell.x()] = true;
    };
    const auto within = [&](QPoint at) {
        return QPoint(std::clamp(at.x(), inner.left(), inner.right()), std::clamp(at.y(), inner.top(), inner.bottom()));
    };
    for (int index = 0; index < path.size(); ++index) {
        const QPoint from = within(path[index]);
        const QPoint leg = within(path[(index + 1) % path.size()]) - from;
        // One axis at a time, so that even the narrowest road joins up.
        for (QPoint done; pave(from + done), done != leg;) {
            const bool goesAcross =
                (2 * std::abs(done.x()) + 1) * std::abs(leg.y()) < (2 * std::abs(done.y()) + 1) * std::abs(leg.x());
            done += goesAcross ? QPoint(leg.x() > 0 ? 1 : -1, 0) : QPoint(0, leg.y() > 0 ? 1 : -1);
        }
    }

    TileMap::Screen screen = map.blankScreen();
    for (int index = 0; index < screen.size(); ++index)
        for (const QPoint& step : neighbours)
            if (const int beside = index + step.y() * map.width + step.x(); road[index] && !road[beside])
                screen[beside] = wallTile;
    return screen;
}

QString MapWarning::text() const {
    const QString sentence = kind == Kind::Leak ? AssetText::tr("The track leaks at column %1, row %2.")
                             : kind == Kind::StartInWall
                                 ? AssetText::tr("The start, at column %1, row %2, is inside a wall.")
                                 : AssetText::tr("The pickup at column %1, row %2 cannot be reached.");
    const QString located = sentence.arg(place.x).arg(place.y);
    return place.screen == 0 ? located : AssetText::tr("Screen %1: %2").arg(place.screen).arg(located);
}

QList<MapWarning> checkMap(const TileMap& map) {
    QList<MapWarning> warnings;
    if (map.start && map.contains(*map.start) && map.isSolid(map.at(*map.start)))
        warnings.append({MapWarning::Kind::StartInWall, *map.start});
    const bool hasPickups = std::ranges::find(map.behaviours, Pickup) != map.behaviours.end();
    for (int screen = 0; screen < map.screens.size(); ++screen) {
        if (map.isCircuit)
            findLeaks(map, screen, warnings);
        if (hasPickups)
            findLostPickups(map, screen, warnings);
    }
    return warnings;
}

} // namespace aula8::assets
