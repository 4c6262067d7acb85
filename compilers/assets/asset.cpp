#include "compilers/assets/asset.h"

#include "compilers/assets/asset_text.h"

namespace aula8::assets {

QString Asset::summary() const {
    if (kind == Kind::Unknown)
        return AssetText::tr("no format chosen");
    const bool isMap = kind == Kind::Map;
    const SpriteFormat& format = sprite.format;
    QStringList parts{QString("%1x%2").arg(isMap ? map.width : format.width).arg(isMap ? map.height : format.height)};
    if (sprite.frames.size() > 1)
        parts << AssetText::tr("%1 frames").arg(sprite.frames.size());
    if (map.screens.size() > 1)
        parts << AssetText::tr("%1 screens").arg(map.screens.size());
    parts << (!isMap ? format.pixels->title() : map.isCircuit ? AssetText::tr("circuit") : AssetText::tr("map"));
    if (format.isMasked())
        parts << AssetText::tr("with a mask");
    return parts.join(", ");
}

} // namespace aula8::assets
