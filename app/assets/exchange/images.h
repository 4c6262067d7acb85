#pragma once

#include "compilers/assets/project_assets.h"

#include <QImage>

namespace aula8::assets {

/// Indexed, with a pixel for each of the picture's, so still to be stretched by its pixelAspect.
QImage imageOf(const Picture& picture);

/// Pictures of one size in rows of `columns`. Wide and tall pixels are doubled, so that it looks right anywhere.
QImage sheetOf(const QList<Picture>& pictures, int columns);

/// A sprite's frames, or a map's screens drawn with its tiles. Throws Error if it would be too big.
QList<Picture> picturesOf(const ProjectAssets& assets, const Asset& asset);

} // namespace aula8::assets
