#include "compilers/assets/art/codec.h"
#include "compilers/assets/asset_text.h"
#include "compilers/assets/reading/asset_reader.h"
#include "compilers/assets/reading/recognition.h"
#include "compilers/support/error.h"

namespace aula8::assets {
namespace {

SpriteFormat spriteFormatOf(const Recipe& recipe, const QList<int>& values) {
    using Mask = SpriteFormat::Mask;
    using Attributes = SpriteFormat::Attributes;
    SpriteFormat format{findPixelFormat(recipe.format)};
    const QSize fixed = format.pixels->fixedSize;
    const QSize size = format.headerSize() > 0                             ? QSize(values.value(0), values.value(1))
                       : recipe.size.isValid()                             ? recipe.size
                       : format.pixels->order == PixelFormat::Order::Cells ? format.pixels->sizeStep()
                                                                           : fixed;
    if (size == QSize())
        throw Error(AssetText::tr("Its comment must give the size of a frame, such as 16x16."));
    format.width = size.width();
    format.height = size.height();

    const QString mask = recipe.options.value("mask");
    const QString attributes = recipe.options.value("attributes");
    format.mask = mask.isEmpty()          ? Mask::None
                  : mask == "interleaved" ? Mask::Interleaved
                  : mask == "after"       ? Mask::After
                                          : Mask::Separate;
    format.attributes = attributes.isEmpty()    ? Attributes::None
                        : attributes == "after" ? Attributes::After
                                                : Attributes::Separate;
    // Hardware sprites lie 64 bytes apart.
    const bool isPadded = fixed.isValid() && (values.size() % 63 != 0 || values.size() % 64 == 0) && values.size() > 63;
    format.padding = std::clamp(recipe.options.value("padding", isPadded ? "1" : "0").toInt(), 0, 255);
    if (const QString problem = format.problem(); !problem.isEmpty())
        throw Error(problem);
    return format;
}

QList<int> pensOf(const SourceSet& sources, const PixelFormat& format, Asset& asset) {
    const QString palette = asset.recipe.options.value("palette");
    QList<int> given;
    if (!palette.isEmpty() && !palette.contains(',') && !palette[0].isDigit())
        given = valuesUsedBy(asset, sources, palette);
    else
        for (const QString& colour : palette.split(',', Qt::SkipEmptyParts))
            given << sources.evaluate(colour.toUtf8(), Language::C).value_or(-1);

    QList<int> pens = format.defaultPens;
    for (int pen = 0; pen < std::min(pens.size(), given.size()); ++pen) {
        if (given[pen] >= 0 && given[pen] < machineColours(format.family).size())
            pens[pen] = given[pen];
        else
            makeReadOnly(asset, AssetText::tr("Pen %1 of its palette is not one of this machine's colours.").arg(pen));
    }
    return pens;
}

} // namespace

void readSprite(const SourceSet& sources, const SourceArray& array, Asset& asset) {
    const QList<const SourceArray*> parts = partsOf(sources, array);
    if (array.isText() || (array.holdsPointers && parts.isEmpty()))
        throw Error(AssetText::tr("A sprite needs an array of numbers, or a table of such arrays."));
    QList<int> values = sources.valuesOf(parts.isEmpty() ? array : *parts[0]);
    const SpriteFormat format = spriteFormatOf(asset.recipe, values);
    const int frameSize = format.frameSize();
    const int count = parts.isEmpty() ? countUnits(asset, values.size(), frameSize) : parts.size();
    if (count > maxFrames || qint64(count) * format.width * format.height > maxSpritePixels)
        throw Error(AssetText::tr("A sprite may have at most %1 frames, and %2 pixels in all.")
                        .arg(maxFrames)
                        .arg(maxSpritePixels));

    if (!parts.isEmpty())
        values.clear();
    for (const SourceArray* part : parts) {
        QList<int> frame = valuesHeldBy(asset, sources, part->name);
        if (frame.size() != frameSize)
            makeReadOnly(
                asset,
                AssetText::tr("%1 has %2 values, but needs %3.").arg(part->name).arg(frame.size()).arg(frameSize));
        frame.resize(frameSize);
        values += frame;
    }

    QList<std::pair<QList<int>, int>> stores{{values, frameSize}};
    const auto addSeparate = [&](const QString& option, int size) {
        const QString name = asset.recipe.options.value(option);
        if (asset.uses.contains(name))
            makeReadOnly(asset, AssetText::tr("Its comment uses %1 for two things.").arg(name));
        stores.append({valuesHeldBy(asset, sources, name), size});
        if (const qsizetype present = stores.last().first.size(); present != count * size)
            makeReadOnly(asset,
                         AssetText::tr("%1 has %2 values, but needs %3.").arg(name).arg(present).arg(count * size));
    };
    if (format.mask == SpriteFormat::Mask::Separate)
        addSeparate("mask", format.bitmapSize());
    if (format.attributes == SpriteFormat::Attributes::Separate)
        addSeparate("attributes", format.cellCount());

    asset.sprite = {format, {}, pensOf(sources, *format.pixels, asset)};
    const int highest = format.pixels->bitsPerPixel == 8 ? format.pixels->penCount() - 1 : 255;
    for (int frame = 0; frame < count; ++frame) {
        Bytes bytes;
        for (const auto& [store, size] : std::as_const(stores)) {
            for (int index = frame * size; index < (frame + 1) * size; ++index) {
                const int value = store.value(index);
                if (value < 0 || value > highest)
                    makeReadOnly(
                        asset, AssetText::tr("It holds %1, but its format goes from 0 to %2.").arg(value).arg(highest));
                bytes.push_back(value & highest);
            }
        }
        if (format.headerSize() > 0 && (bytes[0] != format.width || bytes[1] != format.height))
            makeReadOnly(asset, AssetText::tr("Its frames are not all the same size."));
        asset.sprite.frames << decodeFrame(format, bytes);
    }
    asset.kind = Asset::Kind::Sprite;
}

} // namespace aula8::assets
