#pragma once

#include "compilers/assets/art/sprite.h"

#include <QByteArray>

namespace aula8::assets {

// Other tools' files, in the formats that those tools draw in. All throw Error for a file that is damaged or too new.

/// A Sprite for each, since each has its own colour and is hires or multicolour.
QList<Sprite> readSpritePad(const QByteArray& contents);
Sprite readSevenUp(const QByteArray& contents);
Sprite readZxPaintbrush(const QByteArray& file);

} // namespace aula8::assets
