#pragma once

#include "compilers/assets/asset.h"
#include "compilers/assets/source/source_set.h"

namespace aula8::assets {

/// An array as a recipe reads it. Whatever does not fit becomes its readOnlyReason; it never throws.
Asset readAsset(const SourceSet& sources, const SourceArray& array, const Recipe& recipe);

/// The parts of readAsset. They throw Error where nothing can be shown.
void readSprite(const SourceSet& sources, const SourceArray& array, Asset& asset);
void readMap(const SourceSet& sources, const SourceArray& array, Asset& asset);

/// Keeps the first reason.
void makeReadOnly(Asset& asset, const QString& reason);
/// The values of another array that an asset needs, which is noted in it. None, with a reason, if it is not there.
QList<int> valuesUsedBy(Asset& asset, const SourceSet& sources, const QString& name);
/// The same for one that changes with the art, and so must itself be fit to rewrite.
QList<int> valuesHeldBy(Asset& asset, const SourceSet& sources, const QString& name);
/// How many frames or screens of `size` values there are in `count`, where one that is begun counts.
int countUnits(Asset& asset, int count, int size);

} // namespace aula8::assets
