#pragma once

#include "emulator/core/description.h"

#include <QImage>

namespace aula8 {

/// Atomic. Throws Error.
void writePng(const QString& path, const QImage& image);

/// The same for a machine's picture, in its true shape.
void writeScreenshot(const QString& path, const QImage& picture, const VideoLayout& layout);

} // namespace aula8
