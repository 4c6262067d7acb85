#pragma once

#include "compilers/assets/source/source_set.h"

namespace aula8::assets {

enum class Axis { Width, Height, Count };

/// Whether a constant's name, in English or Spanish, says that it measures that: "NICK_WIDTH", "ALTURA_CIRCUITO".
bool measures(const QString& constant, Axis axis);
/// Whether the rest of its name points to that array.
bool isNamedAfter(const QString& constant, const QString& array);

/// The constant that both measures that and is named after the array, or null.
const Constant* sizeConstantOf(const SourceSet& sources, const QString& array, Axis axis);

} // namespace aula8::assets
