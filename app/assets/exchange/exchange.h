#pragma once

#include "app/assets/exchange/fitting.h"
#include "compilers/assets/project_assets.h"

namespace aula8::assets {

/// File endings, without the dot. A file's ending picks its format, and everything here throws Error.
QStringList exportFormats(Asset::Kind kind);
QStringList importFormats(Asset::Kind kind);

/// Atomic. A .tmx gets its tiles in a picture beside it, NAME-tiles.png.
void exportAsset(const ProjectAssets& assets, const Asset& asset, const QString& path);

/// What the asset would become. They change nothing: show the result, and hand it to ProjectAssets::write.
Sprite importSprite(const QString& path, const Sprite& like, const FitOptions& options = {});
TileMap importMap(const QString& path, const TileMap& like);

} // namespace aula8::assets
