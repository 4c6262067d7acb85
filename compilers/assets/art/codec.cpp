#include "compilers/assets/art/codec.h"

#include <array>

namespace aula8::assets {
namespace {

/// The byte that holds `pen` in column `x`, and nothing else.
std::uint8_t penBits(const PixelFormat& format, int x, int pen) {
    const int column = x % format.pixelsPerByte();
    if (format.family != "cpc" || format.bitsPerPixel == 1)
        return pen << (8 - format.bitsPerPixel * (column + 1));
    // The gate array takes a pen's bits, lowest first, from bits 7, 3, 5 and 1, and shifts left for the next pixel.
    return ((pen & 1) << 7 | (pen & 2) << 2 | (pen & 4) << 3 | (pen & 8) >> 2) >> column;
}

/// Both ways between pens and bits, for each column of a byte.
struct PenTable {
    std::array<std::uint8_t, 8> ownBits{};
    std::array<std::array<std::uint8_t, 256>, 8> bitsByPen{};
    std::array<std::array<std::uint8_t, 256>, 8> penByBits{};

    static const PenTable& of(const PixelFormat& format) {
        static const auto tables = [] {
            std::vector<PenTable> all;
            for (const PixelFormat& each : pixelFormats()) {
                PenTable& table = all.emplace_back();
                for (int x = 0; x < each.pixelsPerByte(); ++x) {
                    table.ownBits[x] = bitsOfPixel(each, x);
                    for (int pen = 0; pen < 1 << each.bitsPerPixel; ++pen)
                        table.penByBits[x][table.bitsByPen[x][pen] = penBits(each, x, pen)] = pen;
                }
            }
            return all;
        }();
        return tables[&format - pixelFormats().constData()];
    }
};

/// Where the parts of a frame lie among its bytes.
class FramePlan {
public:
    explicit FramePlan(const SpriteFormat& format) : m_format(format), m_pens(PenTable::of(*format.pixels)) {
        using enum SpriteFormat::Mask;
        const int header = format.headerSize();
        m_step = format.mask == Interleaved ? 2 : 1;
        m_pixels = header + m_step - 1;
        m_mask = format.mask == Separate ? format.frameSize()
                 : format.mask == After  ? header + format.bitmapSize()
                                         : header;
        size = format.frameSize() + (format.mask == Separate ? format.bitmapSize() : 0);
        const bool areSeparate = format.attributes == SpriteFormat::Attributes::Separate;
        attributes = areSeparate ? size : format.frameSize() - format.padding - format.cellCount();
        size += areSeparate ? format.cellCount() : 0;
    }

    /// A byte of pixels, with the byte of the mask that goes with it.
    struct Unit {
        int y;
        int x;
        int pixelCount;
        int pixels;
        int mask;
    };

    template <typename Visit>
    void forEachByte(const Visit& visit) const {
        const int across = m_format.bytesPerRow();
        const int perByte = m_format.pixels->pixelsPerByte();
        const bool inCells = m_format.pixels->order == PixelFormat::Order::Cells;
        for (int y = 0; y < m_format.height; ++y) {
            for (int column = 0, x = 0; column < across; ++column, x += perByte) {
                const int offset = m_step * (inCells ? (y / 8 * across + column) * 8 + y % 8 : y * across + column);
                visit(Unit{y, x, std::min(perByte, m_format.width - x), m_pixels + offset, m_mask + offset});
            }
        }
    }

    std::uint8_t penAt(const Bytes& bytes, const Unit& unit, int column) const {
        const std::uint8_t own = m_pens.ownBits[column];
        const std::uint8_t pen = m_pens.penByBits[column][bytes[unit.pixels] & own];
        return pen == 0 && m_format.isMasked() && (bytes[unit.mask] & own) == own ? transparent : pen;
    }

    void setPen(Bytes& bytes, const Unit& unit, int column, std::uint8_t pen) const {
        const std::uint8_t own = m_pens.ownBits[column];
        bytes[unit.pixels] = (bytes[unit.pixels] & ~own) | m_pens.bitsByPen[column][pen == transparent ? 0 : pen];
        if (m_format.isMasked())
            bytes[unit.mask] = pen == transparent ? bytes[unit.mask] | own : bytes[unit.mask] & ~own;
    }

    int size = 0;
    int attributes = 0;

private:
    const SpriteFormat& m_format;
    const PenTable& m_pens;
    int m_step = 1;
    int m_pixels = 0;
    int m_mask = 0;
};

} // namespace

std::uint8_t bitsOfPixel(const PixelFormat& format, int x) {
    return penBits(format, x, (1 << format.bitsPerPixel) - 1);
}

Frame decodeFrame(const SpriteFormat& format, ByteView bytes) {
    const FramePlan plan(format);
    Frame frame{Bytes(format.width * format.height), {}, {bytes.begin(), bytes.end()}};
    frame.stored.resize(plan.size);
    plan.forEachByte([&](const FramePlan::Unit& unit) {
        for (int column = 0; column < unit.pixelCount; ++column)
            frame.pixels[unit.y * format.width + unit.x + column] = plan.penAt(frame.stored, unit, column);
    });
    if (format.hasAttributes()) {
        const auto first = frame.stored.begin() + plan.attributes;
        frame.attributes.assign(first, first + format.cellCount());
    }
    return frame;
}

Bytes encodeFrame(const SpriteFormat& format, const Frame& frame) {
    const FramePlan plan(format);
    const bool isNew = std::ssize(frame.stored) != plan.size;
    Bytes bytes = isNew ? Bytes(plan.size) : frame.stored;
    if (format.headerSize() > 0) {
        bytes[0] = format.width;
        bytes[1] = format.height;
    }
    plan.forEachByte([&](const FramePlan::Unit& unit) {
        if (isNew && format.isMasked())
            bytes[unit.mask] = 0xFF;
        for (int column = 0; column < unit.pixelCount; ++column)
            if (const std::uint8_t pen = frame.pixels[unit.y * format.width + unit.x + column];
                pen != plan.penAt(bytes, unit, column))
                plan.setPen(bytes, unit, column, pen);
    });
    if (format.hasAttributes())
        std::ranges::copy(frame.attributes, bytes.begin() + plan.attributes);
    return bytes;
}

QList<RowBytes> rowBytes(const SpriteFormat& format, const Frame& frame) {
    const Bytes bytes = encodeFrame(format, frame);
    QList<RowBytes> rows(format.height);
    FramePlan(format).forEachByte([&](const FramePlan::Unit& unit) {
        rows[unit.y].pixels.push_back(bytes[unit.pixels]);
        if (format.isMasked())
            rows[unit.y].mask.push_back(bytes[unit.mask]);
    });
    return rows;
}

} // namespace aula8::assets
