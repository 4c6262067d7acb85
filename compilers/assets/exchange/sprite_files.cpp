#include "compilers/assets/exchange/sprite_files.h"

#include "compilers/assets/art/codec.h"
#include "compilers/assets/asset_text.h"
#include "compilers/support/error.h"
#include "compilers/support/files.h"
#include "compilers/support/source_text.h"

#include <QRegularExpression>

namespace aula8::assets {
namespace {

class BinaryFile {
public:
    explicit BinaryFile(const QByteArray& file) : m_bytes(toBytes(file)) {}

    ByteView at(std::size_t offset, std::size_t count) const {
        if (offset + count > m_bytes.size())
            throw Error(AssetText::tr("The file is cut short: it has %1 bytes, and needs at least %2.")
                            .arg(m_bytes.size())
                            .arg(offset + count));
        return ByteView(m_bytes).subspan(offset, count);
    }
    int byte(std::size_t offset) const { return at(offset, 1)[0]; }
    int word(std::size_t offset) const { return byte(offset) | byte(offset + 1) << 8; }

private:
    Bytes m_bytes;
};

[[noreturn]] void refuseForeign(const char* tool) {
    throw Error(AssetText::tr("It is not a file that %1 saved.").arg(tool));
}

[[noreturn]] void refuseVersion(const QString& version) {
    throw Error(AssetText::tr("It is in version %1 of its format, which Aula8 does not know.").arg(version));
}

Sprite emptySpectrumSprite(int width, int height, bool isMasked) {
    using Mask = SpriteFormat::Mask;
    const SpriteFormat format{findPixelFormat("zx-cells"), width, height, isMasked ? Mask::After : Mask::None,
                              SpriteFormat::Attributes::After};
    if (const QString problem = format.problem(); !problem.isEmpty())
        throw Error(problem);
    return {format, {}, format.pixels->defaultPens};
}

} // namespace

QList<Sprite> readSpritePad(const QByteArray& contents) {
    constexpr int spriteSize = 64;
    const BinaryFile file(contents);
    // SpritePad 1.8 writes no signature: just three colours and the sprites.
    int colours = 0;
    int first = 3;
    qsizetype count = contents.size() / spriteSize;
    if (contents.startsWith("SPD")) {
        const int version = file.byte(3);
        if (version < 1 || version > 5)
            refuseVersion(QString::number(version));
        count = version == 1 ? file.byte(4) + 1 : file.word(5);
        colours = version == 1 ? 6 : 13;
        first = colours + (version < 4 ? 3 : 7);
    } else if (contents.size() % spriteSize != first || std::ranges::max(file.at(0, 3)) > 15) {
        refuseForeign("SpritePad");
    }
    if (count < 1 || count > maxFrames)
        throw Error(AssetText::tr("A sprite must have from 1 to %1 frames.").arg(maxFrames));

    const auto shared = [&](int index) { return file.byte(colours + index) & 15; };
    QList<Sprite> sprites;
    for (int index = 0; index < count; ++index) {
        const ByteView bytes = file.at(first + index * spriteSize, spriteSize);
        const bool isMulticolour = bytes.back() & 0x80;
        const int own = bytes.back() & 15;
        const PixelFormat* pixels = findPixelFormat(isMulticolour ? "c64-multi-sprite" : "c64-sprite");
        const SpriteFormat format{pixels, pixels->fixedSize.width(), pixels->fixedSize.height()};
        sprites.append({format,
                        {decodeFrame(format, bytes)},
                        isMulticolour ? QList{shared(0), shared(1), own, shared(2)} : QList{shared(0), own}});
    }
    return sprites;
}

Sprite readSevenUp(const QByteArray& contents) {
    const BinaryFile file(contents);
    if (!contents.startsWith(QByteArrayView("Sev\0", 4)))
        refuseForeign("SevenuP");
    if (file.byte(4) != 0 || !QList{0, 6, 8}.contains(file.byte(5)))
        refuseVersion(QString("%1.%2").arg(file.byte(4)).arg(file.byte(5)));
    const int layers = file.word(6);
    const int frames = file.word(8) + 1;
    const int width = file.word(10);
    const int height = file.word(12);
    if (layers > 2 || frames > 32 || width > 256 || height > 192)
        refuseForeign("SevenuP");

    // Each cell is eight bytes and its attribute; then come the cells of the mask.
    Sprite sprite = emptySpectrumSprite((width + 7) / 8 * 8, (height + 7) / 8 * 8, layers == 2);
    const int cells = sprite.format.cellCount();
    for (int frame = 0; frame < frames; ++frame) {
        const ByteView stored = file.at(14 + frame * sprite.format.frameSize(), sprite.format.frameSize());
        Bytes bytes(stored.size());
        for (int cell = 0; cell < cells; ++cell) {
            std::ranges::copy(stored.subspan(cell * 9, 8), bytes.begin() + cell * 8);
            bytes.end()[cell - cells] = stored[cell * 9 + 8];
        }
        std::ranges::copy(stored.subspan(cells * 9), bytes.begin() + cells * 8);
        sprite.frames << decodeFrame(sprite.format, bytes);
    }
    if (width == 256)
        return sprite;
    // Only this format can end in the middle of a cell.
    sprite.format.pixels = findPixelFormat("zx-sprite");
    return sprite.resized(width, height);
}

Sprite readZxPaintbrush(const QByteArray& file) {
    static const QRegularExpression pixelRow("^[01*]+$");
    QStringList lines = QString::fromUtf8(SourceText::decode(file).utf8).split('\n');
    for (QString& line : lines)
        line = line.trimmed();
    if (lines[0] != "ZX-Paintbrush image" && lines[0] != "ZX-Paintbrush extended image")
        refuseForeign("ZX-Paintbrush");

    // Blank lines part the heading, the pixels and the attributes.
    qsizetype next = 1;
    const auto takeBlock = [&] {
        while (next < lines.size() && lines[next].isEmpty())
            ++next;
        const qsizetype first = next;
        while (!lines.value(next).isEmpty())
            ++next;
        return lines.sliced(first, next - first);
    };
    const auto refuseLine = [&](qsizetype fromEnd) {
        throw Error(AssetText::tr("The file is damaged at line %1.").arg(next + fromEnd + 1));
    };
    const QStringList rows = takeBlock();
    const bool isMasked = std::ranges::any_of(rows, [](const QString& row) { return row.contains('*'); });
    for (qsizetype row = 0; row < rows.size(); ++row)
        if (rows[row].size() != rows[0].size() || !rows[row].contains(pixelRow))
            refuseLine(row - rows.size());
    Sprite sprite = emptySpectrumSprite(rows.value(0).size(), rows.size(), isMasked);
    Frame& frame = sprite.frames.emplace_back();
    for (const QChar pixel : rows.join(""))
        frame.pixels.push_back(pixel == '*' ? transparent : pixel == '1');

    const QStringList colours = takeBlock();
    if (colours.size() > rows.size() / 8)
        throw Error(AssetText::tr("It has more than one colour pair to a cell, which only later machines can show."));
    if (colours.size() < rows.size() / 8)
        refuseLine(0);
    static const QRegularExpression attributeRow("^[[:xdigit:]]{2}(\\s+[[:xdigit:]]{2})*$");
    for (qsizetype row = 0; row < colours.size(); ++row) {
        const QByteArray attributes = QByteArray::fromHex(colours[row].toLatin1());
        if (attributes.size() != sprite.format.cellsAcross() || !colours[row].contains(attributeRow))
            refuseLine(row - colours.size());
        frame.attributes.insert(frame.attributes.end(), attributes.begin(), attributes.end());
    }
    return sprite;
}

} // namespace aula8::assets
