#pragma once

#include "compilers/assets/art/tile_map.h"

#include <QSize>
#include <QString>

namespace aula8::assets {

/// The picture that a Tiled map takes its tiles from.
struct TileSheet {
    QString file;   ///< Relative to the map.
    QSize tileSize; ///< In pixels.
    int columns = 1;
    QList<int> tiles; ///< What each stands for in our map, in order. Every tile of the map must be there.
};

/// The most columns, up to 16, that `count` things fill exactly.
int columnsFor(int count);

/// One layer, with the screens side by side in columnsFor() columns.
QByteArray writeTiledMap(const TileMap& map, const TileSheet& sheet);

/// `like` with the cells of a .tmx file, and whatever it says of behaviours and the start. Throws Error.
TileMap readTiledMap(const QString& path, const TileMap& like);

} // namespace aula8::assets
