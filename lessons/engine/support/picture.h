#pragma once

#include "emulator/core/description.h"

#include <QImage>

namespace aula8 {

/// An indexed copy of Machine::picture(), border included.
QImage toImage(ByteView picture, const VideoLayout& layout);

/// How many square pixels across and down give one of a machine's about its true shape.
inline QSize doublingFor(double pixelAspect) {
    return {pixelAspect > 1.5 ? 2 : 1, pixelAspect < 0.75 ? 2 : 1};
}

} // namespace aula8
