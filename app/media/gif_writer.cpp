#include "app/media/gif_writer.h"

#include "compilers/support/error.h"
#include "compilers/support/files.h"
#include "lessons/engine/support/picture.h"

#include <QColor>
#include <QCoreApplication>

#include <cgif.h>

namespace aula8 {
namespace {

void checkGifStep(bool worked) {
    if (!worked)
        throw Error(QCoreApplication::translate("GifWriter", "The GIF could not be made."));
}

} // namespace

GifWriter::GifWriter(const VideoLayout& layout, double framesPerSecond)
    : m_framesPerSecond(framesPerSecond), m_width(layout.width), m_rowRepeats(doublingFor(layout.pixelAspect).height()),
      m_gif(nullptr, cgif_close) {
    Bytes palette;
    for (const QRgb colour : layout.palette)
        for (const int level : {qRed(colour), qGreen(colour), qBlue(colour)})
            palette.push_back(level);
    CGIF_Config config{};
    config.pGlobalPalette = palette.data();
    config.numGlobalPaletteEntries = layout.palette.size();
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = layout.width;
    config.height = layout.height * m_rowRepeats;
    config.pContext = &m_file;
    config.pWriteFn = [](void* file, const std::uint8_t* data, std::size_t size) {
        static_cast<QByteArray*>(file)->append(toByteArray({data, size}));
        return 0;
    };
    m_gif.reset(cgif_newgif(&config));
    checkGifStep(m_gif != nullptr);
}

void GifWriter::add(ByteView picture) {
    if (!std::ranges::equal(picture, m_held)) {
        writeHeldPicture();
        m_held.assign(picture.begin(), picture.end());
    }
    ++m_frames;
}

void GifWriter::writeHeldPicture() {
    if (m_held.empty())
        return;
    // Browsers slow a shorter delay down to a tenth of a second.
    constexpr int shortestDelay = 2;
    constexpr int longestDelay = 0xFFFF;
    const int now = qRound(m_frames * 100.0 / m_framesPerSecond);
    Bytes pixels;
    for (auto row = m_held.begin(); row != m_held.end(); row += m_width)
        for (int repeat = 0; repeat < m_rowRepeats; ++repeat)
            pixels.insert(pixels.end(), row, row + m_width);
    do {
        CGIF_FrameConfig frame{};
        frame.pImageData = pixels.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = std::clamp(now - m_writtenTime, shortestDelay, longestDelay);
        checkGifStep(cgif_addframe(m_gif.get(), &frame) == CGIF_OK);
        m_writtenTime += frame.delay;
    } while (m_writtenTime < now);
}

QByteArray GifWriter::finish() {
    writeHeldPicture();
    checkGifStep(cgif_close(m_gif.release()) == CGIF_OK);
    return m_file;
}

} // namespace aula8
