#include "compilers/assets/reading/asset_reader.h"

#include "compilers/assets/asset_text.h"
#include "compilers/assets/reading/recognition.h"
#include "compilers/support/error.h"

namespace aula8::assets {

Asset readAsset(const SourceSet& sources, const SourceArray& array, const Recipe& recipe) {
    Asset asset;
    asset.name = array.name;
    asset.file = array.file;
    asset.line = array.line;
    asset.lastLine = array.lastLine;
    asset.recipe = recipe;
    asset.isAnnotated = array.comment.start > 0;
    asset.readOnlyReason = sources.problemOf(array, !partsOf(sources, array).isEmpty());
    try {
        if (recipe.isMap())
            readMap(sources, array, asset);
        else if (findPixelFormat(recipe.format))
            readSprite(sources, array, asset);
    } catch (const Error& error) {
        asset.readOnlyReason = explain(error);
    }
    asset.uses.removeDuplicates();
    return asset;
}

void makeReadOnly(Asset& asset, const QString& reason) {
    if (asset.readOnlyReason.isEmpty())
        asset.readOnlyReason = reason;
}

QList<int> valuesUsedBy(Asset& asset, const SourceSet& sources, const QString& name) {
    const SourceArray* array = name == asset.name ? nullptr : sources.array(name);
    if (!array) {
        makeReadOnly(asset, AssetText::tr("Its comment names %1, but there is no other array of that name.").arg(name));
        return {};
    }
    asset.uses << name;
    return sources.valuesOf(*array);
}

QList<int> valuesHeldBy(Asset& asset, const SourceSet& sources, const QString& name) {
    QList<int> values = valuesUsedBy(asset, sources, name);
    if (const QString problem = values.isEmpty() ? QString() : sources.problemOf(*sources.array(name));
        !problem.isEmpty())
        makeReadOnly(asset, name + ": " + problem);
    return values;
}

int countUnits(Asset& asset, int count, int size) {
    const int units = (count + size - 1) / size;
    if (count < size)
        makeReadOnly(asset, AssetText::tr("It is too short: it needs %1 values, and has %2.").arg(size).arg(count));
    else if (count % size != 0)
        makeReadOnly(asset, AssetText::tr("It has %1 values, but its size calls for %2 or %3.")
                                .arg(count)
                                .arg((units - 1) * size)
                                .arg(units * size));
    return units;
}

} // namespace aula8::assets
