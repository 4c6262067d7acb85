#include "compilers/assets/art/tile_map.h"

#include "compilers/assets/asset_text.h"
#include "compilers/support/error.h"

namespace aula8::assets {

void checkMapSize(qint64 width, qint64 height, qint64 screens) {
    if (width < 1 || height < 1 || width > maxMapSide || height > maxMapSide)
        throw Error(AssetText::tr("A map cannot be %1x%2: each side must be from 1 to %3 cells.")
                        .arg(width)
                        .arg(height)
                        .arg(maxMapSide));
    if (screens < 1 || width * height * screens > maxMapCells)
        throw Error(AssetText::tr("A map needs at least one screen, and may have at most %1 cells.").arg(maxMapCells));
}

bool TileMap::contains(const Place& place) const {
    return place.x >= 0 && place.y >= 0 && place.screen >= 0 && place.x < width && place.y < height &&
           place.screen < screens.size();
}

TileMap TileMap::resized(int newWidth, int newHeight) const {
    checkMapSize(newWidth, newHeight, screens.size());
    TileMap result = *this;
    result.width = newWidth;
    result.height = newHeight;
    result.screens.fill(result.blankScreen());
    for (int screen = 0; screen < screens.size(); ++screen)
        for (int y = 0; y < std::min(height, newHeight); ++y)
            for (int x = 0; x < std::min(width, newWidth); ++x)
                result.at({x, y, screen}) = at({x, y, screen});
    if (start)
        result.start = {std::min(start->x, newWidth - 1), std::min(start->y, newHeight - 1), start->screen};
    return result;
}

} // namespace aula8::assets
