#pragma once

#include "compilers/assets/asset.h"
#include "compilers/assets/source/source_set.h"

namespace aula8::assets {

/// The arrays that a table points to, in its order. None unless every item names one.
QList<const SourceArray*> partsOf(const SourceSet& sources, const SourceArray& table);

/// What the comment above an array says; else what its shape tells; else no format. Throws Error for a bad comment.
Recipe recipeOf(const SourceSet& sources, const SourceArray& array);

/// Gives a recognised map the tiles and behaviours that the program seems to use for it.
void guessCompanions(const SourceSet& sources, const QList<Asset>& all, Asset& map);

QList<Recipe> suggestRecipes(const SourceSet& sources, const SourceArray& array);

} // namespace aula8::assets
