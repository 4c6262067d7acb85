#pragma once

#include <QImage>

namespace aula8 {

/// Enlarging by a whole number first leaves only the edges of pixels to be blended: sharp, and evenly sized.
inline QImage scaledSharply(const QImage& image, const QSize& size) {
    const auto roundedUp = [](int to, int from) { return (to + from - 1) / from * from; };
    return image.convertToFormat(QImage::Format_RGB32)
        .scaled(roundedUp(size.width(), image.width()), roundedUp(size.height(), image.height()))
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace aula8
