#include "app/assets/exchange/images.h"

#include "compilers/assets/asset_text.h"
#include "compilers/support/error.h"

namespace aula8::assets {
namespace {

void checkImageSize(qint64 pixels) {
    if (pixels > maxImagePixels)
        throw Error(
            AssetText::tr("The picture would have %1 pixels, and the limit is %2.").arg(pixels).arg(maxImagePixels));
}

/// In rows of `columns`, with any places that are left over transparent.
template <typename PictureAt>
Picture tiled(int count, int columns, const Picture& model, const PictureAt& pictureAt) {
    Picture sheet{
        model.width * columns, model.height * ((count + columns - 1) / columns), {}, model.family, model.pixelAspect};
    checkImageSize(qint64(sheet.width) * sheet.height);
    sheet.colours.assign(sheet.width * sheet.height, transparent);
    for (int index = 0; index < count; ++index) {
        const Picture& picture = pictureAt(index);
        const int corner = index / columns * model.height * sheet.width + index % columns * model.width;
        for (int y = 0; y < model.height; ++y)
            std::copy_n(&picture.colours[y * model.width], model.width, &sheet.colours[corner + y * sheet.width]);
    }
    return sheet;
}

} // namespace

QImage imageOf(const Picture& picture) {
    QList<QRgb> table(transparent + 1, qRgb(0, 0, 0));
    std::ranges::transform(machineColours(picture.family), table.begin(),
                           [](QRgb colour) { return colour | 0xFF000000; });
    table[transparent] = qRgba(0, 0, 0, 0);
    QImage image(picture.width, picture.height, QImage::Format_Indexed8);
    image.setColorTable(table);
    for (int y = 0; y < picture.height; ++y)
        std::copy_n(&picture.colours[y * picture.width], picture.width, image.scanLine(y));
    return image;
}

QImage sheetOf(const QList<Picture>& pictures, int columns) {
    const Picture sheet =
        tiled(pictures.size(), columns, pictures.first(), [&](int index) -> const Picture& { return pictures[index]; });
    const QSize doubling = doublingFor(sheet.pixelAspect);
    return imageOf(sheet).scaled(sheet.width * doubling.width(), sheet.height * doubling.height());
}

QList<Picture> picturesOf(const ProjectAssets& assets, const Asset& asset) {
    QList<Picture> pictures;
    for (int frame = 0; frame < asset.sprite.frames.size(); ++frame)
        pictures << asset.sprite.picture(frame);
    if (asset.kind != Asset::Kind::Map)
        return pictures;

    const TileMap& map = asset.map;
    const QMap<int, Picture> tiles = assets.tilesOf(asset);
    checkImageSize(map.screens.size() * map.width * map.height * std::ssize(tiles.first().colours));
    for (const TileMap::Screen& screen : map.screens)
        pictures << tiled(screen.size(), map.width, tiles.first(),
                          [&](int cell) -> const Picture& { return *tiles.find(screen[cell]); });
    return pictures;
}

} // namespace aula8::assets
