#include "app/assets/canvas/pictures.h"

#include "app/appearance/theme.h"
#include "app/assets/exchange/images.h"

#include <QPainter>

#include <unordered_map>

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

QImage labelledTile(int tile, bool isText, bool isEmpty) {
    constexpr int side = 40;
    constexpr int hueStep = 47;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(isEmpty ? theme().surface : QColor::fromHsv((tile & 0xFFFF) * hueStep % 360, 110, 235));
    if (isEmpty)
        return image;
    const QString label = isText ? QString(QChar(tile)) : QString::number(tile);
    QFont font("DejaVu Sans Mono");
    font.setBold(true);
    font.setPixelSize(label.size() < 3 ? 28 : 60 / static_cast<int>(label.size()));
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(image.rect(), Qt::AlignCenter, label);
    return image;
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

TileSet::TileSet(const ProjectAssets& assets, const Asset& asset)
    : m_pictures(asset.kind == Asset::Kind::Map ? assets.tilesOf(asset) : QMap<int, Picture>()),
      m_emptyTile(asset.map.emptyTile), m_isPlain(!asset.recipe.options.contains("tiles")), m_isText(asset.map.isText) {
}

QImage TileSet::image(int tile) const {
    QImage& image = m_images[tile];
    if (image.isNull())
        image = m_isPlain || !m_pictures.contains(tile) ? labelledTile(tile, m_isText, tile == m_emptyTile)
                                                        : shapedImageOf(m_pictures[tile]);
    return image;
}

QSize TileSet::tileSize() const {
    return m_pictures.isEmpty() ? QSize(8, 8) : image(m_pictures.firstKey()).size();
}

QImage TileSet::render(const Grid& grid, const QRect& area, QSize cell) const {
    QImage result(area.width() * cell.width(), area.height() * cell.height(), QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(result.bits());
    const qsizetype stride = result.width();
    std::unordered_map<int, const QRgb*> drawings;
    QList<QImage> scaled;
    forEachCell(area, [&](QPoint place) {
        const QRgb*& drawing = drawings[grid.at(place)];
        if (!drawing) {
            scaled << evenlyScaled(image(grid.at(place)), cell).convertToFormat(result.format());
            drawing = reinterpret_cast<const QRgb*>(scaled.last().constBits());
        }
        const QPoint offset = place - area.topLeft();
        const QRgb* from = drawing;
        QRgb* to = pixels + offset.y() * stride * cell.height() + qsizetype{offset.x()} * cell.width();
        for (int row = 0; row < cell.height(); ++row, to += stride)
            for (int column = 0; column < cell.width(); ++column)
                to[column] = *from++;
    });
    return result;
}

QImage TileSet::overview(const Grid& grid, int side) const {
    const int length = qCeil(static_cast<double>(side) / std::max(grid.size.width(), grid.size.height()));
    return render(grid, grid.rect(), tileSize().scaled(length, length, Qt::KeepAspectRatio).expandedTo({1, 1}));
}

QImage thumbnailOf(const ProjectAssets& assets, const Asset& asset) {
    return asset.kind == Asset::Kind::Unknown ? QImage() : pageOf(asset, TileSet(assets, asset), 0, 64);
}

QImage contactSheetOf(const ProjectAssets& assets, const Asset& asset) {
    if (asset.kind == Asset::Kind::Unknown)
        return {};
    const bool isMap = asset.kind == Asset::Kind::Map;
    const int count =
        isMap ? std::min<int>(asset.map.screens.size(), 9) : std::min<int>(asset.sprite.frames.size(), 64);
    const TileSet tiles(assets, asset);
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
