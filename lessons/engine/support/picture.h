#pragma once

#include "emulator/core/description.h"

#include <QImage>

namespace aula8 {

/// An indexed copy of Machine::picture(), border included.
QImage toImage(ByteView picture, const VideoLayout& layout);

} // namespace aula8
