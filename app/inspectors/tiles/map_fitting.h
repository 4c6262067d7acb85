#pragma once

#include "compilers/assets/art/sprite.h"
#include "compilers/assets/art/tile_map.h"

#include <QImage>

namespace aula8 {

/// Where a map is on the computer's screen, in the program's pixels.
struct MapPlacement {
    QSize tile;
    QPoint offset;
    int screen = 0;

    bool operator==(const MapPlacement&) const = default;
    QRect rectOf(QPoint cell) const {
        return {offset + QPoint(cell.x() * tile.width(), cell.y() * tile.height()), tile};
    }
};

/// Looks for a map in a picture by the edges in its tiles, which stay the same whatever colours they are drawn in.
class MapFitter {
public:
    MapFitter() = default;
    explicit MapFitter(const QMap<int, assets::Picture>& tiles);

    /// The best of the `offsets` and `screens`, if it is good enough. `paper` has 32 bits for each program pixel.
    std::optional<MapPlacement> fit(const assets::TileMap& map, const QImage& paper, QSize tile, const QRect& offsets,
                                    const QList<int>& screens) const;

private:
    /// Whether a pixel differs from the one on its right.
    struct Probe {
        QPoint place;
        bool isEdge;
    };

    QHash<int, QList<Probe>> m_probes; ///< By tile.
};

} // namespace aula8
