#include "app/assets/exchange/exchange.h"

#include "app/assets/exchange/images.h"
#include "app/media/gif_writer.h"
#include "app/media/png.h"
#include "compilers/assets/asset_text.h"
#include "compilers/assets/exchange/sprite_files.h"
#include "compilers/assets/exchange/tiled.h"
#include "compilers/support/error.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace aula8::assets {
namespace {

QString endingAmong(const QString& path, const QStringList& endings) {
    QString ending = QFileInfo(path).suffix().toLower();
    if (!endings.contains(ending))
        throw Error(
            AssetText::tr("For this array, the name of %1 must end in one of: .%2").arg(path, endings.join(", .")));
    return ending;
}

QByteArray gifOf(const QList<Picture>& pictures) {
    constexpr double framesPerSecond = 8;
    const QSize size = sheetOf({pictures.first()}, 1).size();
    const auto& colours = machineColours(pictures.first().family);
    VideoLayout layout{size.width(), size.height(), {}, 1, {colours.begin(), colours.end()}};
    const std::uint8_t background = layout.palette.size();
    layout.palette.push_back(0x808080);
    GifWriter gif(layout, framesPerSecond);
    for (const Picture& picture : pictures) {
        const QImage image = sheetOf({picture}, 1);
        Bytes pixels;
        for (int y = 0; y < size.height(); ++y)
            std::replace_copy(image.scanLine(y), image.scanLine(y) + size.width(), std::back_inserter(pixels),
                              transparent, background);
        gif.add(pixels);
    }
    return gif.finish();
}

void exportTiled(const ProjectAssets& assets, const Asset& asset, const QString& path) {
    const QMap<int, Picture> tiles = assets.tilesOf(asset);
    const QFileInfo file(path);
    const TileSheet sheet{file.completeBaseName() + "-tiles.png", sheetOf({tiles.first()}, 1).size(),
                          std::min<int>(tiles.size(), 8), tiles.keys()};
    writePng(file.dir().filePath(sheet.file), sheetOf(tiles.values(), sheet.columns));
    writeFile(path, writeTiledMap(asset.map, sheet));
}

QImage decodePng(QByteArray file) {
    QBuffer buffer(&file);
    QImageReader reader(&buffer, "PNG");
    const QSize size = reader.size();
    // Twice the limit, as wide pixels may be drawn doubled.
    if (qint64(size.width()) * size.height() > 2 * maxSpritePixels)
        throw Error(
            AssetText::tr("The picture is %1x%2, which is too big for a sprite.").arg(size.width()).arg(size.height()));
    QImage image = reader.read();
    if (image.isNull())
        throw Error(AssetText::tr("It is not a PNG picture, or it is damaged."));
    return image;
}

Sprite fromSpritePad(const QList<Sprite>& sprites, const Sprite& like, const FitOptions& options) {
    const auto isAlike = [&](const Sprite& sprite) { return sprite.format.pixels == like.format.pixels; };
    Sprite result = like;
    if (const auto first = std::ranges::find_if(sprites, isAlike); first != sprites.end())
        result.pens = first->pens;
    QList<Picture> pictures;
    for (const Sprite& sprite : sprites) {
        // All at 24x21, with their background left out.
        Picture& picture = pictures.emplace_back(Picture{24, 21, {}, "c64"});
        for (const std::uint8_t pen : sprite.frames[0].pixels)
            picture.colours.insert(picture.colours.end(), sprite.format.pixels->bitsPerPixel,
                                   pen == 0 ? transparent : sprite.pens[pen]);
    }
    const int width = 24 / doublingFor(like.format.pixels->pixelAspect).width();
    const int height = like.format.pixels->order == PixelFormat::Order::Cells ? 24 : 21;
    for (Picture& picture : pictures)
        picture.colours.resize(24 * (picture.height = height), transparent);
    const QImage sheet = sheetOf(pictures, 1).scaled(width, height * pictures.size());
    result.frames.resize(pictures.size(), like.blankFrame());
    result = fitImage(sheet, result,
                      {{width, height}, options.choosesPens && std::ranges::none_of(sprites, isAlike), false});
    for (int index = 0; index < sprites.size(); ++index)
        if (isAlike(sprites[index]))
            result.frames[index].pixels = sprites[index].frames[0].pixels;
    return result;
}

/// From one Spectrum format to another, ink stays ink whatever its colour.
Sprite fromSpectrum(const Sprite& drawn, const Sprite& like, FitOptions options) {
    const SpriteFormat& from = drawn.format;
    if (like.format.pixels->family != "zx") {
        QList<Picture> pictures;
        for (int frame = 0; frame < drawn.frames.size(); ++frame)
            pictures << drawn.picture(frame);
        if (drawn.frames.size() > 1 && !options.frameSize.isValid())
            options.frameSize = {from.width, from.height};
        options.mayBeDoubled = false;
        return fitImage(sheetOf(pictures, 1), like, options);
    }

    // Each frame of an animation is one of ours; a lone picture is cut up as a sheet is.
    Sprite model = like;
    if (drawn.frames.size() > 1)
        model.frames.resize(1);
    Sprite result = shapedFor({from.width, from.height}, model, options);
    const SpriteFormat& to = result.format;
    const int columns = std::max(1, from.width / to.width);
    const int perPicture = columns * std::max(1, from.height / to.height);
    result.frames.fill(result.blankFrame(), perPicture * drawn.frames.size());
    for (int index = 0; index < result.frames.size(); ++index) {
        const Frame& source = drawn.frames[index / perPicture];
        const QPoint corner(index % columns * to.width, index % perPicture / columns * to.height);
        Frame& frame = result.frames[index];
        for (int y = 0; y < std::min(to.height, from.height); ++y) {
            for (int x = 0; x < std::min(to.width, from.width); ++x) {
                const std::uint8_t pen = source.pixels[(corner.y() + y) * from.width + corner.x() + x];
                frame.pixels[y * to.width + x] = pen == transparent && !to.isMasked() ? 0 : pen;
                if (to.hasAttributes())
                    frame.attributes[to.cellAt(x, y)] = source.attributes[from.cellAt(corner.x() + x, corner.y() + y)];
            }
        }
    }
    return result;
}

template <typename Read>
auto namingFile(const QString& path, const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw Error(AssetText::tr("%1 cannot be imported. %2").arg(QFileInfo(path).fileName(), explain(error)));
    }
}

} // namespace

QStringList exportFormats(Asset::Kind kind) {
    return kind == Asset::Kind::Map ? QStringList{"tmx", "png", "gif"} : QStringList{"png", "gif"};
}

QStringList importFormats(Asset::Kind kind) {
    return kind == Asset::Kind::Map ? QStringList{"tmx"} : QStringList{"png", "spd", "sev", "zxp"};
}

void exportAsset(const ProjectAssets& assets, const Asset& asset, const QString& path) {
    if (asset.kind == Asset::Kind::Unknown)
        throw Error(AssetText::tr("%1 has no format yet.").arg(asset.name));
    const QString ending = endingAmong(path, exportFormats(asset.kind));
    if (ending == "tmx")
        return exportTiled(assets, asset, path);
    const QList<Picture> pictures = picturesOf(assets, asset);
    if (ending == "gif")
        writeFile(path, gifOf(pictures));
    else
        writePng(path, sheetOf(pictures, columnsFor(pictures.size())));
}

Sprite importSprite(const QString& path, const Sprite& like, const FitOptions& options) {
    const QString ending = endingAmong(path, importFormats(Asset::Kind::Sprite));
    const QByteArray file = readFile(path);
    return namingFile(path, [&] {
        if (ending == "png")
            return fitImage(decodePng(file), like, options);
        if (ending == "spd")
            return fromSpritePad(readSpritePad(file), like, options);
        return fromSpectrum(ending == "sev" ? readSevenUp(file) : readZxPaintbrush(file), like, options);
    });
}

TileMap importMap(const QString& path, const TileMap& like) {
    endingAmong(path, importFormats(Asset::Kind::Map));
    return namingFile(path, [&] { return readTiledMap(path, like); });
}

} // namespace aula8::assets
