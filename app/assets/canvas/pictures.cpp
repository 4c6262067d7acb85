#include "app/assets/canvas/pictures.h"

#include "app/appearance/theme.h"
#include "app/assets/exchange/images.h"

#include <QPainter>

namespace aula8::assets {
namespace {

/// Enlarged by a whole factor first, so that pixels stay crisp at any size.
QImage evenlyScaled(const QImage& image, QSize size) {
    const int factor = qCeil(static_cast<double>(size.height()) / image.height());
    return image.scaled(image.size() * factor).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage pageOf(const Asset& asset, const TileSet& tiles, int page, int side) {
    return asset.kind == Asset::Kind::Map ? tiles.overview(gridOfScreen(asset.map, page), side)
                                          : shapedImageOf(asset.sprite.picture(page));
}

TileSet tileSetOf(const ProjectAssets& assets, const Asset& asset) {
    return asset.kind == Asset::Kind::Map ? TileSet(assets.tilesOf(asset)) : TileSet();
}

} // namespace

QImage shapedImageOf(const Picture& picture) {
    return sheetOf({picture}, 1).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

void paintChequers(QPainter& painter, const QRect& box) {
    constexpr int side = 4;
    QImage pattern(2, 2, QImage::Format_RGB32);
    pattern.fill(theme().surface);
    pattern.setPixelColor(0, 0, theme().border);
    pattern.setPixelColor(1, 1, theme().border);
    painter.fillRect(box, QBrush(pattern.scaled(2 * side, 2 * side)));
}

QRect paintFitted(QPainter& painter, const QImage& image, const QRect& box) {
    if (image.isNull())
        return {};
    const int factor = std::min(box.width() / image.width(), box.height() / image.height());
    QRect place({}, factor > 0 ? image.size() * factor
                               : image.size().scaled(box.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    place.moveCenter(box.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    paintChequers(painter, place);
    painter.drawImage(place,
                      factor > 0 ? image : evenlyScaled(image, place.size() * painter.device()->devicePixelRatio()));
    return place;
}

Grid gridOfScreen(const TileMap& map, int screen) {
    return {{map.width, map.height}, map.screens[screen]};
}

QImage TileSet::image(int tile) const {
    if (const auto picture = m_pictures.find(tile); picture != m_pictures.end())
        return shapedImageOf(*picture);
    QImage missing(1, 1, QImage::Format_ARGB32_Premultiplied);
    missing.fill(Qt::magenta);
    return missing;
}

QSize TileSet::tileSize() const {
    return m_pictures.isEmpty() ? QSize(8, 8) : image(m_pictures.firstKey()).size();
}

QImage TileSet::render(const Grid& grid, const QRect& area, QSize cell) const {
    QImage result(area.width() * cell.width(), area.height() * cell.height(), QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(result.bits());
    QHash<int, QImage> scaled;
    forEachCell(area, [&](QPoint place) {
        QImage& tile = scaled[grid.at(place)];
        if (tile.isNull())
            tile = evenlyScaled(image(grid.at(place)), cell).convertToFormat(result.format());
        const QPoint offset = place - area.topLeft();
        const auto* from = reinterpret_cast<const QRgb*>(tile.constBits());
        const qsizetype stride = qsizetype{area.width()} * cell.width();
        QRgb* to = pixels + offset.y() * stride * cell.height() + qsizetype{offset.x()} * cell.width();
        for (int row = 0; row < cell.height(); ++row, from += cell.width(), to += stride)
            std::copy_n(from, cell.width(), to);
    });
    return result;
}

QImage TileSet::overview(const Grid& grid, int side) const {
    const int length = qCeil(static_cast<double>(side) / std::max(grid.size.width(), grid.size.height()));
    return render(grid, grid.rect(), tileSize().scaled(length, length, Qt::KeepAspectRatio).expandedTo({1, 1}));
}

QImage thumbnailOf(const ProjectAssets& assets, const Asset& asset) {
    return asset.kind == Asset::Kind::Unknown ? QImage() : pageOf(asset, tileSetOf(assets, asset), 0, 64);
}

QImage contactSheetOf(const ProjectAssets& assets, const Asset& asset) {
    if (asset.kind == Asset::Kind::Unknown)
        return {};
    const bool isMap = asset.kind == Asset::Kind::Map;
    const int count =
        isMap ? std::min<int>(asset.map.screens.size(), 9) : std::min<int>(asset.sprite.frames.size(), 64);
    const TileSet tiles = tileSetOf(assets, asset);
    constexpr int screenSide = 256;
    const int gap = isMap ? 8 : 1;
    const QSize step = pageOf(asset, tiles, 0, screenSide).size() + QSize(gap, gap);
    const int columns = std::clamp(qCeil(std::sqrt(1.0 * count * step.height() / step.width())), 1, count);

    QImage sheet(step.width() * columns - gap, step.height() * ((count + columns - 1) / columns) - gap,
                 QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int page = 0; page < count; ++page)
        painter.drawImage(page % columns * step.width(), page / columns * step.height(),
                          pageOf(asset, tiles, page, screenSide));
    return sheet;
}

} // namespace aula8::assets
