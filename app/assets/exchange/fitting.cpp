#include "app/assets/exchange/fitting.h"

#include "app/assets/exchange/images.h"
#include "compilers/assets/asset_text.h"
#include "compilers/support/error.h"

namespace aula8::assets {
namespace {

/// Weighted as the eye weighs red, green and blue.
int colourDistance(QRgb a, QRgb b) {
    const auto squared = [](int difference) { return difference * difference; };
    return 3 * squared(qRed(a) - qRed(b)) + 4 * squared(qGreen(a) - qGreen(b)) + 2 * squared(qBlue(a) - qBlue(b));
}

bool isSeeThrough(QRgb colour) {
    return qAlpha(colour) < 128;
}

QRgb colourIn(const QImage& image, int x, int y) {
    return x < image.width() && y < image.height() ? reinterpret_cast<const QRgb*>(image.constScanLine(y))[x] : 0;
}

/// A picture that draws wide or tall pixels as pairs, with one for each pair.
QImage undoubled(const QImage& image, const SpriteFormat& format, const FitOptions& options) {
    const QSize doubling = doublingFor(options.mayBeDoubled ? format.pixels->pixelAspect : 1);
    const auto [across, down] = std::pair(doubling.width(), doubling.height());
    if (across == down || image.width() % across != 0 || image.height() % down != 0 ||
        image.size() == QSize(format.width, format.height))
        return image;
    // A hardware sprite drawn at its size on the screen must be halved, even if that loses detail.
    const bool mustHalve =
        format.pixels->fixedSize.isValid() && image.size() == QSize(format.width * across, format.height * down);
    for (int y = 0; y < image.height() && !mustHalve; ++y)
        for (int x = 0; x < image.width(); ++x)
            if (colourIn(image, x, y) != colourIn(image, x - x % across, y - y % down))
                return image;
    return image.scaled(image.width() / across, image.height() / down);
}

class Fitter {
public:
    Fitter(const QImage& image, const Sprite& like, const FitOptions& options)
        : m_image(undoubled(image.convertToFormat(QImage::Format_ARGB32), like.format, options)),
          m_sprite(shapedFor(m_image.size(), like, options)), m_format(m_sprite.format),
          m_palette(machineColours(m_format.pixels->family)) {
        for (int y = 0; y < m_image.height(); ++y) {
            for (int x = 0; x < m_image.width(); ++x) {
                if (const QRgb colour = colourIn(m_image, x, y); isSeeThrough(colour))
                    m_hasHoles = true;
                else
                    ++m_counts[colour];
            }
        }
        if (options.choosesPens && !m_format.hasAttributes())
            choosePens();
    }

    Sprite run() {
        // A drawing in one colour on nothing is its outline, even where that colour is the paper's.
        const auto isPaper = [&](QRgb colour) { return nearest(colour, m_sprite.pens) == 0; };
        m_isSilhouette = m_hasHoles && !m_format.isMasked() && !m_format.hasAttributes() &&
                         std::all_of(m_counts.keyBegin(), m_counts.keyEnd(), isPaper);
        const int columns = std::max(1, m_image.width() / m_format.width);
        Sprite result = m_sprite;
        result.frames.resize(columns * std::max(1, m_image.height() / m_format.height), m_sprite.blankFrame());
        for (int index = 0; index < result.frames.size(); ++index) {
            const QPoint corner(index % columns * m_format.width, index / columns * m_format.height);
            const int step = m_format.hasAttributes() ? 8 : maxSpriteSide;
            for (int y = 0; y < m_format.height; y += step)
                for (int x = 0; x < m_format.width; x += step)
                    fitArea(result.frames[index], corner,
                            QRect(x, y, step, step) & QRect(0, 0, m_format.width, m_format.height));
        }
        return result;
    }

private:
    /// Which of some machine colours is most like a colour.
    int nearest(QRgb colour, const QList<int>& choices) const {
        return std::ranges::min_element(choices, {},
                                        [&](int choice) { return colourDistance(colour, m_palette[choice]); }) -
               choices.begin();
    }

    /// The commonest colours, the very commonest as the background unless the picture has none.
    void choosePens() {
        QList<int> all(m_palette.size());
        std::iota(all.begin(), all.end(), 0);
        QList<int> votes(all.size());
        for (const auto& [colour, count] : std::as_const(m_counts).asKeyValueRange())
            votes[nearest(colour, all)] += count;
        std::ranges::stable_sort(all, std::greater(), [&](int colour) { return votes[colour]; });
        const int first = m_hasHoles && !m_format.isMasked();
        for (int pen = first; pen < m_sprite.pens.size() && votes[all[pen - first]] > 0; ++pen)
            m_sprite.pens[pen] = all[pen - first];
    }

    /// The one that is there already, unless another comes closer.
    std::uint8_t bestAttribute(QPoint corner, const QRect& cell, std::uint8_t present) const {
        QMap<QRgb, int> counts;
        for (int y = cell.top(); y <= cell.bottom(); ++y)
            for (int x = cell.left(); x <= cell.right(); ++x)
                if (const QRgb colour = colourIn(m_image, corner.x() + x, corner.y() + y); !isSeeThrough(colour))
                    ++counts[colour];
        // Of a pair and its reverse, the one with less ink wins.
        const auto errorOf = [&](int attribute) {
            std::pair<qint64, int> error;
            for (const auto& [colour, count] : std::as_const(counts).asKeyValueRange()) {
                const int toInk = colourDistance(colour, m_palette[inkOf(attribute)]);
                const int toPaper = colourDistance(colour, m_palette[paperOf(attribute)]);
                error.first += qint64(count) * std::min(toInk, toPaper);
                error.second += toInk < toPaper ? count : 0;
            }
            return error;
        };
        const qint64 presentError = errorOf(present).first;
        int best = present;
        auto least = errorOf(present);
        // Holes become paper, so a cell that has them keeps its own.
        const int drawn = std::accumulate(counts.begin(), counts.end(), 0);
        const bool keepsPaper = !m_format.isMasked() && drawn < cell.width() * cell.height();
        for (int attribute = 0; attribute < 128 && presentError > 0; ++attribute) {
            if (const auto error = errorOf(attribute);
                error < least && (!keepsPaper || ((attribute ^ present) & 0x38) == 0)) {
                least = error;
                best = attribute;
            }
        }
        return least.first < presentError ? best : present;
    }

    void fitArea(Frame& frame, QPoint corner, const QRect& area) const {
        QList<int> pens = m_sprite.pens;
        if (m_format.hasAttributes()) {
            std::uint8_t& attribute = frame.attributes[m_format.cellAt(area.x(), area.y())];
            attribute = bestAttribute(corner, area, attribute);
            pens = {paperOf(attribute), inkOf(attribute)};
        }
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                const QRgb colour = colourIn(m_image, corner.x() + x, corner.y() + y);
                std::uint8_t& pen = frame.pixels[y * m_format.width + x];
                const int best = m_isSilhouette ? 1 : nearest(colour, pens);
                if (isSeeThrough(colour))
                    pen = m_format.isMasked() ? transparent : 0;
                else if (pen == transparent || m_palette[pens.at(pen)] != m_palette[pens.at(best)])
                    pen = best;
            }
        }
    }

    QImage m_image;
    Sprite m_sprite;
    const SpriteFormat& m_format;
    const QList<std::uint32_t>& m_palette;
    QHash<QRgb, int> m_counts;
    bool m_hasHoles = false;
    bool m_isSilhouette = false;
};

} // namespace

Sprite shapedFor(QSize sheet, const Sprite& like, const FitOptions& options) {
    const PixelFormat& pixels = *like.format.pixels;
    QSize size = options.frameSize.isValid() ? options.frameSize : QSize(like.format.width, like.format.height);
    if (!options.frameSize.isValid() && like.frames.size() == 1 && !pixels.fixedSize.isValid()) {
        const QSize step = pixels.sizeStep();
        const auto roundedUp = [](int length, int unit) { return (length + unit - 1) / unit * unit; };
        return like.resized(roundedUp(sheet.width(), step.width()), roundedUp(sheet.height(), step.height()));
    }
    Sprite shaped = like.resized(size.width(), size.height());
    const bool fitsLoneFrame =
        like.frames.size() == 1 && sheet.width() <= size.width() && sheet.height() <= size.height();
    const bool isWhole = sheet.width() % size.width() == 0 && sheet.height() % size.height() == 0;
    if (sheet.isEmpty() || (!isWhole && !fitsLoneFrame))
        throw Error(AssetText::tr("The picture is %1x%2, which is not a whole number of %3x%4 frames.")
                        .arg(sheet.width())
                        .arg(sheet.height())
                        .arg(size.width())
                        .arg(size.height()));
    if (qint64(sheet.width() / size.width()) * (sheet.height() / size.height()) > maxFrames ||
        qint64(sheet.width()) * sheet.height() > maxSpritePixels)
        throw Error(AssetText::tr("A sprite may have at most %1 frames, and %2 pixels in all.")
                        .arg(maxFrames)
                        .arg(maxSpritePixels));
    return shaped;
}

Sprite fitImage(const QImage& image, const Sprite& like, const FitOptions& options) {
    return Fitter(image, like, options).run();
}

} // namespace aula8::assets
