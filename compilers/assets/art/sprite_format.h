#pragma once

#include <QList>
#include <QSize>
#include <QString>

namespace aula8::assets {

/// A way to turn pixels into bytes.
struct PixelFormat {
    enum class Order {
        Rows,      ///< Row after row.
        SizedRows, ///< The same, after two bytes with the width and the height.
        Cells,     ///< Characters of eight bytes, left to right and then down.
    };

    QString id;       ///< As the comment spells it: "cpc-mode0".
    const char* name; ///< Untranslated.
    QString family;   ///< Of the machines that show it: "zx", "cpc", "c64" or "pc".
    int bitsPerPixel; ///< 1, 2, 4 or 8.
    Order order;
    double pixelAspect;     ///< A pixel's width over its height.
    QList<int> defaultPens; ///< A machine colour for each pen.
    QSize fixedSize = {};   ///< Invalid unless the hardware sets it.

    QString title() const;
    int penCount() const { return defaultPens.size(); }
    int pixelsPerByte() const { return 8 / bitsPerPixel; }
    /// Widths and heights are multiples of this.
    QSize sizeStep() const;
};

const QList<PixelFormat>& pixelFormats();
/// Null where there is none.
const PixelFormat* findPixelFormat(const QString& id);

/// 0xRRGGBB for each of a family's colours, as its emulator shows them. The Spectrum's 8 to 15 are the bright ones, and
/// the CPC's are in the firmware's order.
const QList<std::uint32_t>& machineColours(const QString& family);

constexpr int maxSpriteSide = 640;
constexpr int maxFrames = 1024;
constexpr int maxSpritePixels = 1 << 22; ///< In all its frames.

/// All that is needed to read a frame from bytes.
struct SpriteFormat {
    /// A mask has ones where the background shows through.
    enum class Mask { None, Interleaved, After, Separate };
    /// The Spectrum's colours: a byte for each 8x8 cell, with ink + 8 * paper + 64 * bright + 128 * flash.
    enum class Attributes { None, After, Separate };

    const PixelFormat* pixels = nullptr;
    int width = 0; ///< In pixels.
    int height = 0;
    Mask mask = Mask::None;
    Attributes attributes = Attributes::None;
    int padding = 0; ///< Unused bytes after each frame, such as a C64 sprite's 64th.

    bool isMasked() const { return mask != Mask::None; }
    bool hasAttributes() const { return attributes != Attributes::None; }
    int headerSize() const { return pixels->order == PixelFormat::Order::SizedRows ? 2 : 0; }
    int bytesPerRow() const { return (width + pixels->pixelsPerByte() - 1) / pixels->pixelsPerByte(); }
    /// Of the pixels alone; a mask is as big.
    int bitmapSize() const { return bytesPerRow() * height; }
    int cellsAcross() const { return (width + 7) / 8; }
    int cellCount() const { return cellsAcross() * ((height + 7) / 8); }
    /// Which of a frame's attributes colours a pixel.
    int cellAt(int x, int y) const { return y / 8 * cellsAcross() + x / 8; }
    /// A frame's bytes in the sprite's own array, so without a separate mask or separate attributes.
    int frameSize() const;
    /// Why there can be no such sprite; empty if there can.
    QString problem() const;

    bool operator==(const SpriteFormat&) const = default;
};

} // namespace aula8::assets
