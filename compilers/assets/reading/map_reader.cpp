#include "compilers/assets/asset_text.h"
#include "compilers/assets/reading/asset_reader.h"
#include "compilers/assets/reading/map_options.h"
#include "compilers/assets/reading/recognition.h"
#include "compilers/support/error.h"

namespace aula8::assets {
namespace {

void readCells(const SourceSet& sources, const SourceArray& array, Asset& asset) {
    const QList<const SourceArray*> rows = partsOf(sources, array);
    if (array.holdsPointers && rows.isEmpty() && !array.isText())
        throw Error(AssetText::tr("Not every row that it points to can be found."));
    if (std::ranges::any_of(rows, &SourceArray::isText))
        throw Error(AssetText::tr("Rows of text must be written inside the map's own array."));
    const int rowLength = rows.isEmpty() ? array.rowLength() : rows[0]->items.size();
    const int rowCount = !rows.isEmpty()            ? rows.size()
                         : array.nesting.size() > 1 ? array.nesting.end()[-2]
                                                    : array.items.size() / std::max(1, rowLength);
    if (!asset.recipe.size.isValid() && rowLength == 0)
        throw Error(AssetText::tr("Its comment must give the size of a screen, such as 12x12."));

    TileMap& map = asset.map;
    const QSize size = asset.recipe.size.isValid() ? asset.recipe.size : QSize(rowLength, rowCount);
    checkMapSize(size.width(), size.height(), 1 + (rows.size() - 1) / std::max(1, size.height()) * !rows.isEmpty());
    map.width = size.width();
    map.height = size.height();
    if (array.isText() && rowLength != map.width)
        makeReadOnly(
            asset,
            AssetText::tr("Its rows have %1 characters, but its comment says %2.").arg(rowLength).arg(map.width));

    QList<int> cells = rows.isEmpty() ? sources.valuesOf(array) : QList<int>();
    for (const SourceArray* row : rows) {
        QList<int> values = valuesHeldBy(asset, sources, row->name);
        if (values.size() != map.width)
            makeReadOnly(
                asset,
                AssetText::tr("%1 has %2 values, but needs %3.").arg(row->name).arg(values.size()).arg(map.width));
        values.resize(map.width);
        cells += values;
    }
    const int screenSize = map.width * map.height;
    const int screens = countUnits(asset, cells.size(), screenSize);
    checkMapSize(map.width, map.height, screens);

    map.isText = array.isText();
    const int usualEmpty = !map.isText                                   ? 0
                           : tileAtIndex(asset.recipe, 0) >= ' '         ? tileAtIndex(asset.recipe, 0)
                           : !cells.contains(' ') && cells.contains('.') ? '.'
                                                                         : ' ';
    map.emptyTile = parseTileList(asset.recipe.options.value("empty"), map.isText).value(0, usualEmpty);
    cells.resize(screens * screenSize, map.emptyTile);
    for (int screen = 0; screen < screens; ++screen)
        map.screens << cells.sliced(screen * screenSize, screenSize);
}

void readBehaviours(const SourceSet& sources, Asset& asset) {
    TileMap& map = asset.map;
    const auto& options = std::as_const(asset.recipe.options);
    if (options.contains("behaviours")) {
        const QList<int> table = valuesUsedBy(asset, sources, options["behaviours"]);
        for (int index = 0; index < table.size(); ++index)
            if (const int tile = tileAtIndex(asset.recipe, index); tile >= 0 && table[index] != Passable)
                map.behaviours[tile] = table[index];
        return;
    }
    if (!options.contains("solid")) {
        if (map.isCircuit && !map.isText)
            map.behaviours[1] = Solid;
        for (const int wall : {u'#', u'X'})
            if (map.isText && map.screens[0].contains(wall))
                map.behaviours[wall] = Solid;
    }
    for (const auto& [option, behaviour] : behaviourOptions)
        for (const int tile : parseTileList(options[option], map.isText))
            map.behaviours[tile] = behaviour;
}

void readStart(const SourceSet& sources, Asset& asset) {
    TileMap& map = asset.map;
    const QList<StartTerm> terms = startTerms(asset.recipe);
    if (terms.isEmpty()) {
        const QList<int> marker = parseTileList(asset.recipe.options.value("start"), map.isText);
        for (int screen = 0; screen < map.screens.size() && !marker.isEmpty() && !map.start; ++screen)
            if (const int cell = map.screens[screen].indexOf(marker[0]); cell >= 0)
                map.start = {cell % map.width, cell / map.width, screen};
        return;
    }
    QList<int> coordinates;
    for (const StartTerm& term : terms) {
        // The lesson that brings the constant may be still to come, so the map can do without it.
        const auto value = sources.evaluate(term.name.toUtf8(), Language::C);
        if (!value)
            return;
        coordinates << *value / term.unitsPerCell;
    }
    if (const Place start{coordinates[0], coordinates[1], coordinates.value(2)}; map.contains(start))
        map.start = start;
}

} // namespace

void readMap(const SourceSet& sources, const SourceArray& array, Asset& asset) {
    asset.map.isCircuit = asset.recipe.format == "circuit";
    readCells(sources, array, asset);
    readBehaviours(sources, asset);
    readStart(sources, asset);
    asset.kind = Asset::Kind::Map;
}

} // namespace aula8::assets
