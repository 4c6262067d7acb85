#pragma once

#include <QImage>

namespace aula8 {

/// Atomic. Throws Error.
void writePng(const QString& path, const QImage& image);

} // namespace aula8
