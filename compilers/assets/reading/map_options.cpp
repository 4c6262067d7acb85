#include "compilers/assets/reading/map_options.h"

#include <QSet>

namespace aula8::assets {
namespace {

/// The frames that "-,tyre,sprites[8]" names. A gap is an empty picture.
QList<Picture> namedTiles(const QList<Asset>& all, const QString& names) {
    QList<Picture> pictures;
    for (const QString& entry : names.split(',', Qt::SkipEmptyParts)) {
        const auto asset = std::ranges::find(all, entry.section('[', 0, 0), &Asset::name);
        const int count = asset == all.end() ? 0 : asset->sprite.frames.size();
        const int chosen = entry.section('[', 1).remove(']').toInt();
        if (chosen < 0 || chosen >= count)
            pictures << Picture();
        else if (entry.contains('['))
            pictures << asset->sprite.picture(chosen);
        else
            for (int frame = 0; frame < count && pictures.size() < maxFrames; ++frame)
                pictures << asset->sprite.picture(frame);
    }
    return pictures;
}

/// A block in a colour of its own. A dot in one of four places tells apart those whose colours look alike.
Picture plainTile(Picture blank, int tile) {
    const int background = blank.colours[0];
    const auto& palette = machineColours(blank.family);
    int colour = tile % palette.size();
    while (palette[colour] == palette[background % palette.size()])
        colour = (colour + 5) % palette.size();
    for (int y = 0; y < blank.height - 1; ++y)
        for (int x = 0; x < blank.width - 1; ++x)
            if (x != blank.width * (1 + tile % 2 * 2) / 5 || y != blank.height * (1 + tile / 2 % 2 * 2) / 5)
                blank.colours[y * blank.width + x] = colour;
    return blank;
}

} // namespace

QList<int> parseTileList(const QString& text, bool isText) {
    QList<int> tiles;
    if (isText) {
        for (const QChar character : text)
            tiles << character.unicode();
        return tiles;
    }
    for (const QString& range : text.split(',', Qt::SkipEmptyParts)) {
        const int last = range.section('-', -1).toUShort();
        for (int tile = range.section('-', 0, 0).toUShort(); tile <= last && tiles.size() < 0x10000; ++tile)
            tiles << tile;
    }
    return tiles;
}

QString spellTileList(const QList<int>& tiles, bool isText) {
    QStringList words;
    if (isText) {
        // Backwards, '*' and '/' cannot end a C comment.
        for (const int tile : tiles)
            words.prepend(QChar(tile));
        return words.join("");
    }
    for (qsizetype first = 0, last = 0; first < tiles.size(); first = ++last) {
        while (tiles.value(last + 1) == tiles[last] + 1)
            ++last;
        words << (first == last ? QString::number(tiles[first]) : QString("%1-%2").arg(tiles[first]).arg(tiles[last]));
    }
    return words.join(',');
}

int tileAtIndex(const Recipe& recipe, int index) {
    const QString legend = recipe.options.value("legend");
    if (legend.isEmpty())
        return index + recipe.options.value("first").toUShort();
    return index < legend.size() ? legend[index].unicode() : -1;
}

QList<StartTerm> startTerms(const Recipe& recipe) {
    QList<StartTerm> terms;
    for (const QString& term : recipe.options.value("start").split(',', Qt::SkipEmptyParts))
        terms.append({term.section('/', 0, 0), std::max<int>(1, term.section('/', 1).toUShort())});
    return terms.size() < 2 ? QList<StartTerm>() : terms.mid(0, 3);
}

QMap<int, Picture> tilePictures(const QList<Asset>& all, const Asset& map, const QString& family) {
    const QList<Picture> own = namedTiles(all, map.recipe.options.value("tiles"));
    const auto model = std::ranges::find_if(own, [](const Picture& picture) { return picture.width > 0; });
    Picture blank = model == own.end() ? Picture{8, 8, Bytes(64, family == "zx" ? 7 : 0), family} : *model;
    std::ranges::fill(blank.colours, std::uint8_t(blank.colours[0]));

    QMap<int, Picture> tiles;
    for (int index = 0; index < own.size(); ++index) {
        const Picture& drawn = own[index];
        if (const int tile = tileAtIndex(map.recipe, index); tile >= 0) {
            Picture& picture = tiles[tile] = blank;
            for (int y = 0; y < std::min(blank.height, drawn.height); ++y)
                std::copy_n(&drawn.colours[y * drawn.width], std::min(blank.width, drawn.width),
                            &picture.colours[y * blank.width]);
        }
    }

    QSet<int> used(map.map.behaviours.keyBegin(), map.map.behaviours.keyEnd());
    used << map.map.emptyTile;
    if (own.isEmpty() && !map.map.isText)
        used << 1;
    for (const TileMap::Screen& screen : map.map.screens)
        for (qsizetype cell = 0; cell < screen.size(); ++cell)
            if (cell == 0 || screen[cell] != screen[cell - 1])
                used << screen[cell];
    for (const int tile : std::as_const(used))
        if (!tiles.contains(tile))
            tiles[tile] = tile == map.map.emptyTile ? blank : plainTile(blank, tile & 0xFFFF);
    return tiles;
}

} // namespace aula8::assets
