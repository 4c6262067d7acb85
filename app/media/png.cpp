#include "app/media/png.h"

#include "compilers/support/error.h"
#include "compilers/support/files.h"
#include "lessons/engine/support/picture.h"

#include <QBuffer>
#include <QCoreApplication>

namespace aula8 {

void writePng(const QString& path, const QImage& image) {
    QBuffer file;
    if (!image.save(&file, "PNG"))
        throw Error(QCoreApplication::translate("Png", "The picture for %1 could not be made.").arg(path));
    writeFile(path, file.data());
}

void writeScreenshot(const QString& path, const QImage& picture, const VideoLayout& layout) {
    writePng(path, picture.scaled(picture.width(), picture.height() * doublingFor(layout.pixelAspect).height()));
}

} // namespace aula8
