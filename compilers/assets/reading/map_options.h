#pragma once

#include "compilers/assets/asset.h"
#include "compilers/assets/source/source_set.h"

namespace aula8::assets {

constexpr std::pair<const char*, Behaviour> behaviourOptions[]{
    {"solid", Solid}, {"deadly", Deadly}, {"pickup", Pickup}};

/// Between tiles and an option's value: "1,4-6" or, in a map of text, the characters themselves.
QList<int> parseTileList(const QString& text, bool isText);
QString spellTileList(const QList<int>& tiles, bool isText);

/// The tile that is at `index` in a map's tile set and in its table of behaviours, or -1.
int tileAtIndex(const Recipe& recipe, int index);

/// One coordinate of a start: "3", "START_X" or "START_X/10".
struct StartTerm {
    QString name; ///< Or the number.
    int unitsPerCell = 1;
};

/// X, Y and perhaps the screen. None where the option names a tile that marks the start.
QList<StartTerm> startTerms(const Recipe& recipe);

QMap<int, Picture> tilePictures(const QList<Asset>& all, const Asset& map, const QString& family);

} // namespace aula8::assets
