#include "compilers/assets/art/sprite.h"

#include "compilers/support/error.h"

namespace aula8::assets {

int inkOf(std::uint8_t attribute) {
    return (attribute & 7) | (attribute >> 3 & 8);
}

int paperOf(std::uint8_t attribute) {
    return attribute >> 3 & 15;
}

std::uint8_t attributeOf(int ink, int paper) {
    const int bright = ((ink & 7) != 0 ? ink : paper) & 8;
    return (ink & 7) | (paper & 7) << 3 | bright << 3;
}

Frame Sprite::blankFrame() const {
    Frame frame{Bytes(format.width * format.height, format.isMasked() ? transparent : 0)};
    if (format.hasAttributes()) {
        const bool hasModel = !frames.isEmpty() && !frames[0].attributes.empty();
        frame.attributes.assign(format.cellCount(), hasModel ? frames[0].attributes[0] : attributeOf(0, 7));
    }
    return frame;
}

int Sprite::colourAt(const Frame& frame, int x, int y) const {
    const int pen = frame.pixels[y * format.width + x];
    if (pen == transparent)
        return transparent;
    if (!format.hasAttributes())
        return pens.value(pen);
    const std::uint8_t attribute = frame.attributes[format.cellAt(x, y)];
    return pen != 0 ? inkOf(attribute) : paperOf(attribute);
}

Picture Sprite::picture(int frame) const {
    Picture picture{format.width, format.height, {}, format.pixels->family, format.pixels->pixelAspect};
    picture.colours.reserve(format.width * format.height);
    for (int y = 0; y < format.height; ++y)
        for (int x = 0; x < format.width; ++x)
            picture.colours.push_back(colourAt(frames[frame], x, y));
    return picture;
}

Sprite Sprite::resized(int width, int height) const {
    if (width == format.width && height == format.height)
        return *this;
    Sprite result = *this;
    result.format.width = width;
    result.format.height = height;
    if (const QString problem = result.format.problem(); !problem.isEmpty())
        throw Error(problem);

    const Frame blank = result.blankFrame();
    for (int index = 0; index < frames.size(); ++index) {
        Frame& frame = result.frames[index] = blank;
        for (int y = 0; y < std::min(height, format.height); ++y) {
            for (int x = 0; x < std::min(width, format.width); ++x) {
                frame.pixels[y * width + x] = frames[index].pixels[y * format.width + x];
                if (format.hasAttributes())
                    frame.attributes[result.format.cellAt(x, y)] = frames[index].attributes[format.cellAt(x, y)];
            }
        }
    }
    return result;
}

} // namespace aula8::assets
