#include "app/inspectors/sprites/hardware_sprites.h"

#include "app/inspectors/common/marks.h"
#include "app/inspectors/common/notes.h"

#include <QCoreApplication>

namespace aula8 {
namespace {

class HardwareSpriteReporter {
    Q_DECLARE_TR_FUNCTIONS(HardwareSpriteReporter)

public:
    HardwareSpriteReporter(const InspectorContext& context, const HardwareSprite& sprite)
        : m_context(context), m_video(context.controller().description()->video), m_sprite(sprite) {}

    SpriteReport report() const {
        SpriteReport report;
        report.title = tr("Sprite %1").arg(m_sprite.number);
        report.names = {QString::number(m_sprite.number)};
        report.picture = picture();
        report.pixelAspect = m_video.pixelAspect;
        report.isVisible = m_sprite.hidden.empty();
        report.status =
            report.isVisible ? QString("%1, %2").arg(m_sprite.x).arg(m_sprite.y) : reason(m_sprite.hidden[0]).first;
        if (m_sprite.enabled)
            report.boxes.append({marks::rectOf(m_sprite.area), QString::number(m_sprite.number)});

        if (!report.isVisible)
            report.paragraphs << notes::name(tr("You cannot see it."));
        for (const HardwareSprite::Hidden hidden : m_sprite.hidden)
            report.paragraphs << reason(hidden).second;
        report.paragraphs << tr("X is %1 and Y is %2.").arg(m_sprite.x).arg(m_sprite.y);
        QString data = notes::memoryLink(m_sprite.dataAddress);
        if (const auto [array, frame] = source(); !array.isEmpty()) {
            report.names << array;
            data += ", " + tr("frame %1 of %2").arg(frame).arg(notes::arrayLink(array, array));
        }
        report.paragraphs << tr("Its pointer at %1 is %2, so its picture is at %3.")
                                 .arg(notes::memoryLink(m_sprite.pointerAddress), QString::number(m_sprite.pointer),
                                      data)
                          << colours() << collisions();
        return report;
    }

private:
    static QString registerLink(const QString& address) { return notes::inspectorLink("memory/" + address, address); }

    /// In a word or two, and in full.
    std::pair<QString, QString> reason(HardwareSprite::Hidden hidden) const {
        using enum HardwareSprite::Hidden;
        switch (hidden) {
        case Disabled:
            return {tr("off"),
                    tr("It is switched off. Set bit %1 of %2.").arg(m_sprite.number).arg(registerLink("$D015"))};
        case ScreenOff:
            return {tr("screen off"),
                    tr("The whole screen is switched off. Set bit 4 of %1.").arg(registerLink("$D011"))};
        case UnderBorder:
            return {tr("under the border"),
                    tr("It is under the border. The screen goes from X = 24 to 343, and from Y = 50 to 249.")};
        case Blank:
            return {tr("empty"), tr("Its picture is all zeros. Is the pointer right?")};
        case BackgroundColour:
            return {tr("same colour"), tr("It has the same colour as the background.")};
        case RomShadow:
            return {
                tr("ROM shadow"),
                tr("Its picture is in the shadow of the character ROM: from $1000 to $1FFF and from $9000 to $9FFF, "
                   "the video chip sees letters in place of your bytes. Move it, for example to $3000.")};
        }
        return {};
    }

    QImage picture() const {
        QImage image(m_sprite.width, m_sprite.height, QImage::Format_ARGB32);
        for (int y = 0; y < m_sprite.height; ++y)
            for (int x = 0; x < m_sprite.width; ++x) {
                const std::uint8_t colour = m_sprite.pixels[y * m_sprite.width + x];
                image.setPixel(x, y, colour == HardwareSprite::transparent ? 0 : 0xFF000000 | m_video.palette[colour]);
            }
        return image;
    }

    /// The array that holds its picture, and which frame that is.
    std::pair<QString, int> source() const {
        constexpr int blockSize = 64;
        for (const Symbol& symbol : m_context.debugInfo().symbols)
            if (symbol.address == m_sprite.dataAddress && !symbol.location.file.isEmpty())
                return {symbol.name, 0};
        if (const assets::ProjectAssets* art = m_context.assets())
            for (const assets::Asset& asset : art->all())
                if (const Symbol* symbol = m_context.debugInfo().findSymbol(asset.name))
                    if (const int offset = m_sprite.dataAddress - symbol->address;
                        offset >= 0 && offset < asset.sprite.frames.size() * blockSize)
                        return {asset.name, offset / blockSize};
        return {};
    }

    QString colours() const {
        QStringList swatches;
        for (const std::uint8_t colour : m_sprite.colours)
            swatches << QString("<span style='background: %1'>&nbsp;&nbsp;&nbsp;</span>&nbsp;%2")
                            .arg(QColor(m_video.palette[colour]).name())
                            .arg(colour);
        return (m_sprite.multicolour ? tr("It is multicolour: %1.") : tr("Its colour is %1."))
                   .arg(swatches.join(", ")) +
               (m_sprite.behindBackground ? ' ' + tr("It goes behind the scenery.") : QString());
    }

    QString collisions() const {
        if (m_sprite.hitSprite && m_sprite.hitBackground)
            return tr("It has hit another sprite and the scenery.");
        if (m_sprite.hitSprite || m_sprite.hitBackground)
            return m_sprite.hitSprite ? tr("It has hit another sprite.") : tr("It has hit the scenery.");
        return tr("It has hit nothing.");
    }

    const InspectorContext& m_context;
    const VideoLayout& m_video;
    const HardwareSprite& m_sprite;
};

} // namespace

QList<SpriteReport> reportHardwareSprites(const InspectorContext& context) {
    QList<SpriteReport> reports;
    for (const HardwareSprite& sprite : context.controller().view().sprites)
        reports << HardwareSpriteReporter(context, sprite).report();
    return reports;
}

} // namespace aula8
