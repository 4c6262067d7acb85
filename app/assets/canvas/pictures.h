#pragma once

#include "app/assets/canvas/grid.h"
#include "compilers/assets/project_assets.h"

#include <QImage>

class QPainter;

namespace aula8::assets {

/// With wide or tall pixels doubled, so that it has its true shape.
QImage shapedImageOf(const Picture& picture);

/// The chequers that stand for transparency.
void paintChequers(QPainter& painter, const QRect& box);
/// As large as fits in the middle of `box`, by a whole factor where there is room for one. Returns where it went.
QRect paintFitted(QPainter& painter, const QImage& image, const QRect& box);

Grid gridOfScreen(const TileMap& map, int screen);

/// Draws maps with their tiles, at any size.
class TileSet {
public:
    TileSet() = default;
    /// Empty unless the asset is a map.
    TileSet(const ProjectAssets& assets, const Asset& asset);

    QList<int> tiles() const { return m_pictures.keys(); }
    QImage image(int tile) const;
    /// Of every tile's image.
    QSize tileSize() const;

    QImage render(const Grid& grid, const QRect& area, QSize cell) const;
    /// The whole grid, with cells just big enough to fill that many pixels.
    QImage overview(const Grid& grid, int side) const;

private:
    QMap<int, Picture> m_pictures;
    mutable QMap<int, QImage> m_images;
    int m_emptyTile = 0;
    bool m_isPlain = false; ///< The program has no tiles to show, so each bears its number or its character.
    bool m_isText = false;
};

/// A sprite's first frame or a map's first screen. Null for an array that is neither.
QImage thumbnailOf(const ProjectAssets& assets, const Asset& asset);

/// All its frames or screens side by side, or as many as a preview can show.
QImage contactSheetOf(const ProjectAssets& assets, const Asset& asset);

} // namespace aula8::assets
