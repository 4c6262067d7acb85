#pragma once

#include "compilers/assets/art/sprite.h"
#include "compilers/assets/art/tile_map.h"
#include "compilers/assets/source/recipe.h"
#include "compilers/source/tokens.h"

#include <QStringList>

namespace aula8::assets {

/// An array in a source, and what it shows.
struct Asset {
    enum class Kind {
        Sprite,
        Map,
        Unknown, ///< Numbers that could be art, once the learner picks a format.
    };

    Kind kind = Kind::Unknown;
    QString name;
    QString file;
    int line = 0;     ///< Of its name, from 1.
    int lastLine = 0; ///< Of its last value.
    Recipe recipe;
    bool isAnnotated = false; ///< The recipe comes from a comment, and not from the array's shape.
    /// A sentence, if it cannot be rewritten safely. It still shows as much as could be read.
    QString readOnlyReason;
    /// The other arrays that it is read from: the frames or rows that it points to, its mask, its palette and so on.
    QStringList uses;

    Sprite sprite; ///< Has at least one frame, if the kind is Sprite.
    TileMap map;   ///< Has at least one screen, if the kind is Map.

    /// "24x28, 6 frames, CPC mode 0", in the user's language.
    QString summary() const;
};

} // namespace aula8::assets
