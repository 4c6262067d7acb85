#include "compilers/assets/asset_text.h"
#include "compilers/assets/reading/map_options.h"
#include "compilers/assets/reading/recognition.h"
#include "compilers/assets/writing/rewriter.h"
#include "compilers/support/error.h"

namespace aula8::assets {
namespace {

void planCells(Rewriter& rewriter, const TileMap& map) {
    const TileMap& present = rewriter.asset().map;
    const SourceArray& array = *rewriter.sources().array(rewriter.asset().name);
    const auto shapeOf = [](const TileMap& of) {
        return Shape{static_cast<int>(of.screens.size()), of.height, of.width};
    };
    const Reshaping change{shapeOf(present), shapeOf(map), originsOf(present.screens, map.screens)};
    const bool isSelfEvident = !rewriter.recipe.size.isValid() && (map.screens.size() == 1 || array.nesting.size() > 1);
    if (change.before != change.after && !isSelfEvident)
        rewriter.recipe.size = {map.width, map.height};
    rewriter.measures = {{Axis::Width, present.width, map.width},
                         {Axis::Height, present.height, map.height},
                         {Axis::Count, change.before.frames, change.after.frames}};

    if (partsOf(rewriter.sources(), array).isEmpty()) {
        QList<int> cells;
        for (const TileMap::Screen& screen : map.screens)
            cells += screen;
        return rewriter.reshape(array, cells, change);
    }
    QList<QList<int>> rows;
    QList<int> origins;
    for (int screen = 0; screen < map.screens.size(); ++screen) {
        for (int y = 0; y < map.height; ++y) {
            rows << map.screens[screen].sliced(y * map.width, map.width);
            const int origin = change.origins[screen];
            origins << (origin >= 0 && y < present.height ? origin * present.height + y : -1);
        }
    }
    rewriter.setParts(array, rows, origins, {{.rowLength = present.width}, {.rowLength = map.width}});
}

void planBehaviours(Rewriter& rewriter, const TileMap& map) {
    QMap<int, int> wanted = map.behaviours;
    wanted.removeIf([](const auto& entry) { return entry.value() == Passable; });
    if (wanted == rewriter.asset().map.behaviours)
        return;
    auto& options = rewriter.recipe.options;
    if (const SourceArray* table = rewriter.sources().array(options.value("behaviours"))) {
        QList<int> values = rewriter.sources().valuesOf(*table);
        for (int index = 0; index < values.size(); ++index)
            if (const int tile = tileAtIndex(rewriter.recipe, index); tile >= 0)
                values[index] = wanted.take(tile);
        if (!wanted.isEmpty())
            throw Error(
                AssetText::tr("%1 has no place for the behaviour of tile %2.").arg(table->name).arg(wanted.firstKey()));
        return rewriter.setValues(*table, values);
    }
    for (const auto& [option, behaviour] : behaviourOptions) {
        QList<int> tiles;
        for (const auto& [tile, number] : std::as_const(wanted).asKeyValueRange()) {
            if (tile < (map.isText ? ' ' : 0) || tile > (map.isText ? '~' : 0xFFFF) || (map.isText && tile == '"'))
                throw Error(AssetText::tr("The comment cannot record a behaviour for tile %1.").arg(tile));
            if (std::min<int>(number, Solid) == behaviour)
                tiles << tile;
        }
        // Without "solid", the usual walls would be assumed.
        if (tiles.isEmpty() && behaviour != Solid)
            options.remove(option);
        else
            options[option] = spellTileList(tiles, map.isText);
    }
}

void planStart(Rewriter& rewriter, TileMap& map) {
    if (map.start && !map.contains(*map.start))
        map.start = {std::clamp(map.start->x, 0, map.width - 1), std::clamp(map.start->y, 0, map.height - 1),
                     std::clamp<int>(map.start->screen, 0, map.screens.size() - 1)};
    if (map.start == rewriter.asset().map.start)
        return;
    auto& options = rewriter.recipe.options;
    QList<StartTerm> terms = startTerms(rewriter.recipe);
    if (const auto marker = parseTileList(options.value("start"), map.isText); terms.isEmpty() && !marker.isEmpty()) {
        for (TileMap::Screen& screen : map.screens)
            std::ranges::replace(screen, marker[0], map.emptyTile);
        if (map.start)
            map.at(*map.start) = marker[0];
        return;
    }
    if (!map.start) {
        options.remove("start");
        return;
    }

    const int coordinates[]{map.start->x, map.start->y, map.start->screen};
    terms.resize(std::max<qsizetype>(terms.size(), map.start->screen > 0 ? 3 : 2));
    QStringList words;
    for (int axis = 0; axis < terms.size(); ++axis) {
        const auto& [name, units] = terms.at(axis);
        const auto value = rewriter.sources().evaluate(name.toUtf8(), Language::C);
        if (!value || !rewriter.sources().constant(name)) {
            words << QString::number(coordinates[axis]);
            continue;
        }
        if (*value / units != coordinates[axis])
            rewriter.add(setConstant(rewriter.sources(), name, coordinates[axis] * units + *value % units));
        words << (units == 1 ? name : name + '/' + QString::number(units));
    }
    options["start"] = words.join(',');
}

} // namespace

TileMap planWriting(Rewriter& rewriter, TileMap map) {
    checkMapSize(map.width, map.height, map.screens.size());
    const auto fits = [&](const TileMap::Screen& screen) { return screen.size() == map.width * map.height; };
    if (!std::ranges::all_of(std::as_const(map.screens), fits))
        throw Error(AssetText::tr("The screens are not all the size of the map."));
    map.isText = rewriter.asset().map.isText;
    planStart(rewriter, map);
    planCells(rewriter, map);
    planBehaviours(rewriter, map);
    return map;
}

} // namespace aula8::assets
