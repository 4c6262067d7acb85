#include "compilers/assets/art/codec.h"
#include "compilers/assets/asset_text.h"
#include "compilers/assets/reading/recognition.h"
#include "compilers/assets/writing/rewriter.h"
#include "compilers/support/error.h"

namespace aula8::assets {
namespace {

Shape bitmapShape(const Sprite& sprite) {
    const SpriteFormat& format = sprite.format;
    const int rowLength = format.pixels->order == PixelFormat::Order::Cells ? 8 : format.bytesPerRow();
    return {static_cast<int>(sprite.frames.size()), format.bitmapSize() / rowLength, rowLength};
}

Shape ownShape(const Sprite& sprite) {
    const SpriteFormat& format = sprite.format;
    Shape shape = bitmapShape(sprite);
    shape.rowLength *= format.mask == SpriteFormat::Mask::Interleaved ? 2 : 1;
    shape.rows *= format.mask == SpriteFormat::Mask::After ? 2 : 1;
    shape.header = format.headerSize();
    shape.trailer = format.frameSize() - shape.frameLength();
    return shape;
}

Shape attributeShape(const Sprite& sprite) {
    return {static_cast<int>(sprite.frames.size()), 1, sprite.format.cellCount()};
}

void checkWritable(const Sprite& sprite, const Sprite& present) {
    const SpriteFormat& format = sprite.format;
    if (format.pixels != present.format.pixels || format.mask != present.format.mask ||
        format.attributes != present.format.attributes)
        throw Error(AssetText::tr("The drawing is not in the array's format."));
    if (const QString problem = format.problem(); !problem.isEmpty())
        throw Error(problem);
    if (sprite.frames.isEmpty() || sprite.frames.size() > maxFrames)
        throw Error(AssetText::tr("A sprite must have from 1 to %1 frames.").arg(maxFrames));
    const int penCount = format.pixels->penCount();
    const auto isPen = [&](std::uint8_t pen) { return pen < penCount || (pen == transparent && format.isMasked()); };
    const auto isColour = [&](int colour) {
        return colour >= 0 && colour < machineColours(format.pixels->family).size();
    };
    const auto fits = [&](const Frame& frame) {
        return std::ssize(frame.pixels) == format.width * format.height && std::ranges::all_of(frame.pixels, isPen) &&
               std::ssize(frame.attributes) == (format.hasAttributes() ? format.cellCount() : 0);
    };
    if (!std::ranges::all_of(sprite.frames, fits) || sprite.pens.size() != penCount ||
        !std::ranges::all_of(sprite.pens, isColour))
        throw Error(AssetText::tr("The drawing is not in the array's format."));
}

void planPens(Rewriter& rewriter, const QList<int>& pens) {
    const QList<int>& present = rewriter.asset().sprite.pens;
    if (pens == present)
        return;
    if (const SourceArray* palette = rewriter.sources().array(rewriter.recipe.options.value("palette"))) {
        QList<int> values = rewriter.sources().valuesOf(*palette);
        if (pens.mid(values.size()) != present.mid(values.size()))
            throw Error(AssetText::tr("%1 has colours for only %2 pens.").arg(palette->name).arg(values.size()));
        std::copy_n(pens.begin(), std::min(pens.size(), values.size()), values.begin());
        return rewriter.setValues(*palette, values);
    }
    QStringList colours = rewriter.recipe.options.value("palette").split(',', Qt::SkipEmptyParts);
    for (int pen = 0; pen < pens.size(); ++pen) {
        if (pen >= colours.size())
            colours << QString::number(pens[pen]);
        else if (pens[pen] != present[pen])
            colours[pen] = QString::number(pens[pen]);
    }
    rewriter.recipe.options["palette"] = colours.join(',');
}

} // namespace

Sprite planWriting(Rewriter& rewriter, Sprite sprite) {
    const SourceSet& sources = rewriter.sources();
    const Sprite& present = rewriter.asset().sprite;
    const SourceArray& array = *sources.array(rewriter.asset().name);
    const bool isTable = !partsOf(sources, array).isEmpty();
    checkWritable(sprite, present);

    SpriteFormat& format = sprite.format;
    format.padding = present.format.padding;
    // The chip finds the next sprite 64 bytes on.
    if (format.pixels->fixedSize.isValid() && array.isAssembly() && !isTable && present.frames.size() == 1 &&
        sprite.frames.size() > 1 && !rewriter.recipe.options.contains("padding"))
        format.padding = 1;
    if (format.headerSize() == 0 && (format.width != present.format.width || format.height != present.format.height))
        rewriter.recipe.size = {format.width, format.height};
    const int count = sprite.frames.size();
    if (format.pixels->fixedSize.isValid() && format.padding == 0 && count % 64 == 0 && !isTable)
        rewriter.recipe.options["padding"] = "0";
    rewriter.measures = {{Axis::Width, present.format.bytesPerRow(), format.bytesPerRow()},
                         {Axis::Width, present.format.width, format.width},
                         {Axis::Height, present.format.height, format.height},
                         {Axis::Count, static_cast<int>(present.frames.size()), count}};

    QList<Bytes> encoded;
    for (const Frame& frame : std::as_const(sprite.frames))
        encoded << encodeFrame(format, frame);
    const QList<int> origins = originsOf(present.frames, std::as_const(sprite.frames));
    int offset = 0;
    const auto store = [&](const SourceArray& where, Shape (*shapeOf)(const Sprite&)) {
        const int size = shapeOf(sprite).frameLength();
        QList<int> values;
        for (const Bytes& bytes : std::as_const(encoded))
            std::copy_n(bytes.begin() + offset, size, std::back_inserter(values));
        offset += size;
        Reshaping change{shapeOf(present), shapeOf(sprite), origins};
        if (&where != &array || !isTable)
            return rewriter.reshape(where, values, change);
        QList<QList<int>> parts;
        for (int frame = 0; frame < count; ++frame)
            parts << values.sliced(frame * size, size);
        change.before.frames = change.after.frames = 1;
        change.origins = {0};
        rewriter.setParts(where, parts, origins, change);
    };
    store(array, ownShape);
    if (format.mask == SpriteFormat::Mask::Separate)
        store(*sources.array(rewriter.recipe.options.value("mask")), bitmapShape);
    if (format.attributes == SpriteFormat::Attributes::Separate)
        store(*sources.array(rewriter.recipe.options.value("attributes")), attributeShape);
    planPens(rewriter, sprite.pens);
    return sprite;
}

} // namespace aula8::assets
