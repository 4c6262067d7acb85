#pragma once

#include "compilers/assets/art/sprite.h"

namespace aula8::assets {

/// `bytes` are the frame's own, then its separate mask, then its separate attributes. Missing ones count as 0.
Frame decodeFrame(const SpriteFormat& format, ByteView bytes);
Bytes encodeFrame(const SpriteFormat& format, const Frame& frame);

/// The bytes of one row of pixels, left to right, for showing beside it.
struct RowBytes {
    Bytes pixels;
    Bytes mask; ///< Empty if there is none.
};

QList<RowBytes> rowBytes(const SpriteFormat& format, const Frame& frame);

/// The bits of its byte that belong to the pixel in column `x`.
std::uint8_t bitsOfPixel(const PixelFormat& format, int x);

} // namespace aula8::assets
