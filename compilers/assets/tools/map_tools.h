#pragma once

#include "compilers/assets/art/tile_map.h"

#include <QPoint>
#include <QString>

namespace aula8::assets {

/// A screen with a road `roadWidth` cells wide along a path of cells, whose last point joins its first, and a line of
/// `wallTile` on each side. All else is the empty tile. The road narrows where the walls would not fit on the screen.
TileMap::Screen layCircuit(const TileMap& map, const QList<QPoint>& path, int roadWidth, int wallTile);

struct MapWarning {
    enum class Kind { Leak, StartInWall, UnreachablePickup };

    Kind kind;
    Place place;

    /// A sentence that names the place.
    QString text() const;
    bool operator==(const MapWarning&) const = default;
};

/// The player is taken to be one cell big, and to move up, down, left and right. Only a circuit can leak.
QList<MapWarning> checkMap(const TileMap& map);

} // namespace aula8::assets
