#pragma once

#include "compilers/assets/art/sprite.h"

#include <QImage>

namespace aula8::assets {

struct FitOptions {
    /// Of a frame, in the sprite's pixels. By default the sprite's own; but a lone frame takes the picture's size.
    QSize frameSize = {};
    /// Picks the machine colours that suit the picture, in place of the sprite's pens.
    bool choosesPens = false;
    /// Where pixels are wide or tall, a picture that has them all in pairs is taken to show each as two.
    bool mayBeDoubled = true;
};

/// `like` with the frame size that a sheet of that many pixels is cut into. Throws Error where none suits.
Sprite shapedFor(QSize sheet, const Sprite& like, const FitOptions& options);

/// A picture or a sheet of frames in the format, colours and colour limits of `like`. Pixels that already look right
/// keep their pens. Quick enough for a preview. Throws Error where the size does not suit.
Sprite fitImage(const QImage& image, const Sprite& like, const FitOptions& options = {});

} // namespace aula8::assets
