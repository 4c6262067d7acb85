#pragma once

#include "compilers/assets/project_assets.h"
#include "lessons/engine/support/picture.h"

#include <QImage>

namespace aula8::assets {

constexpr qint64 maxImagePixels = 1 << 26;

/// Indexed, with a pixel for each of the picture's, so still to be stretched by its pixelAspect.
QImage imageOf(const Picture& picture);

/// Pictures of one size in rows of `columns`. Wide and tall pixels are doubled. Throws Error if it would be too big.
QImage sheetOf(const QList<Picture>& pictures, int columns);

/// A sprite's frames, or a map's screens drawn with its tiles. Throws Error if it would be too big.
QList<Picture> picturesOf(const ProjectAssets& assets, const Asset& asset);

} // namespace aula8::assets
