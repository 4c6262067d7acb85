#include "compilers/assets/art/sprite_format.h"

#include "compilers/assets/asset_text.h"
#include "emulator/catalog.h"

#include <QMap>

namespace aula8::assets {

QString PixelFormat::title() const {
    return AssetText::tr(name);
}

QSize PixelFormat::sizeStep() const {
    // Only a sprite that states its width can end in the middle of a byte.
    return {order == Order::SizedRows ? 1 : pixelsPerByte(), order == Order::Cells ? 8 : 1};
}

const QList<PixelFormat>& pixelFormats() {
    using enum PixelFormat::Order;
    constexpr double c64Aspect = 0.9365;
    // The inks that the CPC's firmware starts with; the last two flash, and these are their first colours.
    static const QList<int> cpcInks{1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22, 1, 16};
    static const QList<PixelFormat> all{
        {"zx-sprite", QT_TRANSLATE_NOOP("AssetText", "z88dk sprite"), "zx", 1, SizedRows, 1, {7, 0}},
        {"zx-cells", QT_TRANSLATE_NOOP("AssetText", "Spectrum characters"), "zx", 1, Cells, 1, {7, 0}},
        {"zx-rows", QT_TRANSLATE_NOOP("AssetText", "Spectrum rows of pixels"), "zx", 1, Rows, 1, {7, 0}},
        {"cpc-mode0", QT_TRANSLATE_NOOP("AssetText", "CPC mode 0"), "cpc", 4, Rows, 2, cpcInks},
        {"cpc-mode1", QT_TRANSLATE_NOOP("AssetText", "CPC mode 1"), "cpc", 2, Rows, 1, cpcInks.first(4)},
        {"cpc-mode2", QT_TRANSLATE_NOOP("AssetText", "CPC mode 2"), "cpc", 1, Rows, 0.5, cpcInks.first(2)},
        {"c64-sprite", QT_TRANSLATE_NOOP("AssetText", "C64 sprite"), "c64", 1, Rows, c64Aspect, {0, 1}, {24, 21}},
        {"c64-multi-sprite",
         QT_TRANSLATE_NOOP("AssetText", "C64 multicolour sprite"),
         "c64",
         2,
         Rows,
         2 * c64Aspect,
         {0, 11, 1, 14},
         {12, 21}},
        {"c64-chars", QT_TRANSLATE_NOOP("AssetText", "C64 characters"), "c64", 1, Cells, c64Aspect, {0, 1}},
        {"c64-multi-chars",
         QT_TRANSLATE_NOOP("AssetText", "C64 multicolour characters"),
         "c64",
         2,
         Cells,
         2 * c64Aspect,
         {0, 11, 14, 1}},
        {"pc-pixels",
         QT_TRANSLATE_NOOP("AssetText", "A byte for each pixel"),
         "pc",
         8,
         Rows,
         1,
         {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
    };
    return all;
}

const PixelFormat* findPixelFormat(const QString& id) {
    const auto found = std::ranges::find(pixelFormats(), id, &PixelFormat::id);
    return found == pixelFormats().end() ? nullptr : &*found;
}

const QList<std::uint32_t>& machineColours(const QString& family) {
    static const QList<std::uint32_t> vga{0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA,
                                          0xAA5500, 0xAAAAAA, 0x555555, 0x5555FF, 0x55FF55, 0x55FFFF,
                                          0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF};
    static const auto emulated = [] {
        QMap<QString, QList<std::uint32_t>> byFamily;
        for (const MachineModel* model : machineModels()) {
            const auto& palette = model->description.video.palette;
            byFamily[QString::fromStdString(model->description.family)] = {palette.begin(), palette.end()};
        }
        return byFamily;
    }();
    const auto found = emulated.find(family);
    return found == emulated.end() ? vga : *found;
}

int SpriteFormat::frameSize() const {
    const bool holdsMask = mask == Mask::Interleaved || mask == Mask::After;
    return headerSize() + bitmapSize() * (holdsMask ? 2 : 1) + (attributes == Attributes::After ? cellCount() : 0) +
           padding;
}

QString SpriteFormat::problem() const {
    const QSize fixed = pixels->fixedSize;
    const QSize step = pixels->sizeStep();
    const int longest = headerSize() > 0 ? 255 : maxSpriteSide;
    if (fixed.isValid() && fixed != QSize(width, height))
        return AssetText::tr("In the format %1, a frame is always %2x%3.")
            .arg(pixels->id)
            .arg(fixed.width())
            .arg(fixed.height());
    if (width < 1 || height < 1 || width > longest || height > longest)
        return AssetText::tr("A frame cannot be %1x%2: each side must be from 1 to %3 pixels.")
            .arg(width)
            .arg(height)
            .arg(longest);
    if (width % step.width() != 0 || height % step.height() != 0)
        return AssetText::tr("A frame cannot be %1x%2: the format %3 goes in steps of %4x%5 pixels.")
            .arg(width)
            .arg(height)
            .arg(pixels->id)
            .arg(step.width())
            .arg(step.height());
    if (hasAttributes() && pixels->family != "zx")
        return AssetText::tr("Only the Spectrum's formats have attributes.");
    return {};
}

} // namespace aula8::assets
