#include "lessons/engine/support/picture.h"

namespace aula8 {

QImage toImage(ByteView picture, const VideoLayout& layout) {
    if (std::ssize(picture) < qsizetype(layout.width) * layout.height)
        return {};
    QImage image = QImage(picture.data(), layout.width, layout.height, layout.width, QImage::Format_Indexed8).copy();
    QList<QRgb> colours;
    for (const std::uint32_t colour : layout.palette)
        colours << (0xFF000000 | colour);
    image.setColorTable(colours);
    return image;
}

} // namespace aula8
