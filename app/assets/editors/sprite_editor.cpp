#include "app/assets/editors/sprite_editor.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"
#include "app/assets/canvas/pictures.h"
#include "app/assets/exchange/images.h"
#include "compilers/assets/art/codec.h"
#include "compilers/assets/tools/frame_tools.h"
#include "compilers/support/error.h"

#include <QDialog>
#include <QPainter>

namespace aula8::assets {
namespace {

constexpr int previewFrameMilliseconds = 140;
constexpr int spectrumBright = 8;

/// With Spectrum attributes, a cell of the grid carries its colour above its pen, so that colours go wherever pixels
/// are moved. A bare pen keeps the colours that its cell has.
constexpr int colouredPen(int pen, int colour) {
    return pen | (colour + 1) << 8;
}
constexpr int penOfValue(int value) {
    return value & 0xFF;
}
constexpr int colourOfValue(int value) {
    return (value >> 8) - 1;
}

std::uint8_t recoloured(std::uint8_t attribute, int pen, int colour) {
    constexpr int flash = 0x80;
    // Both colours of a cell are bright or neither is, so the other follows the new one.
    const int other =
        ((pen == 1 ? paperOf(attribute) : inkOf(attribute)) & ~spectrumBright) | (colour & spectrumBright);
    return (pen == 1 ? attributeOf(colour, other) : attributeOf(other, colour)) | (attribute & flash);
}

QImage plainSwatch(const QColor& colour) {
    QImage swatch(1, 1, QImage::Format_ARGB32);
    swatch.fill(colour);
    return swatch;
}

QString hexOfByte(int byte) {
    return "0x" + QString::number(byte, 16).toUpper().rightJustified(2, '0');
}

QString bitsOfByte(int byte) {
    return QString::number(byte, 2).rightJustified(8, '0');
}

} // namespace

SpriteEditor::SpriteEditor(AssetDocument& document)
    : ArtEditor(document, tr("Pens"),
                {tr("Frames"), tr("Previous frame"), tr("Next frame"), tr("Add a frame"), tr("Duplicate the frame"),
                 tr("Remove the frame"), tr("Move the frame earlier"), tr("Move the frame later")}),
      m_preview(new PictureView),
      m_onionSkin(addSwitch("onion-skin", tr("Show the previous frame through this one"), Qt::Key_O)),
      m_play(addSwitch("play", tr("Play the frames"), Qt::Key_P)) {
    setObjectName("spriteEditor");
    m_play->setObjectName("playFrames");
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFixedHeight(66);
    m_side->addWidget(m_preview);
    m_side->addLayout(row({nullptr, toolButton(m_play), toolButton(m_onionSkin), nullptr}, 0, 1));
    addFrameCommands();

    m_animation.setInterval(previewFrameMilliseconds);
    m_animation.callOnTimeout(this, [this] {
        ++m_previewFrame;
        showPreview();
    });
    connect(m_play, &QAction::toggled, this, [this](bool playing) {
        playing ? m_animation.start() : m_animation.stop();
        showPreview();
    });
    connect(&m_sketch, &Sketch::looksChanged, this, &SpriteEditor::showPreview);
    connect(m_palette, &PictureList::activated, m_penColour, &QAction::trigger);
}

void SpriteEditor::addFrameCommands() {
    m_penColour = addCommand("penColour", tr("Change the pen's colour…"), {}, [this] { choosePenColour(); });
    addCommand("addMirrored", tr("Add a mirrored copy of each frame"), {}, [this] {
        edit([](Asset& changed) {
            for (const Frame& frame : QList(changed.sprite.frames))
                changed.sprite.frames << mirrored(changed.sprite.format, frame);
        });
    });
    addCommand("eightHeadings", tr("Make eight headings from this frame and the next"), {}, [this] {
        edit([this](Asset& changed) {
            QList<Frame>& frames = changed.sprite.frames;
            if (page() + 1 >= frames.size())
                throw Error(tr("Draw one frame that points straight and, after it, one that points diagonally."));
            const QList<Frame> headings = eightHeadings(changed.sprite.format, frames[page()], frames[page() + 1]);
            frames = frames.first(page()) + headings + frames.mid(page() + headings.size());
        });
    });
    const auto addMask = [this](const char* name, const QString& text, int outline) {
        m_maskCommands << addCommand(name, text, {}, [this, outline] {
            edit([outline](Asset& changed) {
                for (Frame& frame : changed.sprite.frames)
                    frame = withAutomaticMask(changed.sprite.format, frame, outline);
            });
        });
    };
    addMask("makeMask", tr("Make the masks"), 0);
    addMask("makeOutlinedMask", tr("Make the masks, with an outline"), 1);
}

void SpriteEditor::fillLists(bool isNew) {
    const QList<int> values = paletteValues();
    m_palette->setItems({static_cast<int>(values.size()), [=, this](int index) { return swatchOf(values[index]); },
                         [=, this](int index) { return nameOf(values[index]); }},
                        values.size() > 5 ? 16 : 40);
    m_pages->setItems({static_cast<int>(sprite().frames.size()),
                       [this](int frame) { return shapedImageOf(sprite().picture(frame)); },
                       [](int frame) { return tr("Frame %1").arg(frame); }},
                      34);
    if (isNew)
        m_palette->choose(values.indexOf(1));
    m_penColour->setVisible(!sprite().format.hasAttributes());
    for (QAction* action : std::as_const(m_maskCommands))
        action->setVisible(sprite().format.isMasked());
}

QList<int> SpriteEditor::paletteValues() const {
    QList<int> values;
    if (sprite().format.hasAttributes()) {
        for (const int pen : {1, 0})
            for (int colour = -1; colour < 2 * spectrumBright; ++colour)
                if (colour != spectrumBright) // Bright black is black.
                    values << colouredPen(pen, colour);
    } else {
        for (int pen = 0; pen < sprite().format.pixels->penCount(); ++pen)
            values << pen;
    }
    if (sprite().format.isMasked())
        values << transparent;
    return values;
}

QImage SpriteEditor::swatchOf(int value) const {
    const QList<std::uint32_t>& colours = machineColours(sprite().format.pixels->family);
    if (value == transparent)
        return plainSwatch(Qt::transparent);
    if (!sprite().format.hasAttributes())
        return plainSwatch(colours.value(sprite().pens.value(value)));

    // Ink is a blot on the paper, and paper is the ground round a blot.
    const QColor colour = colourOfValue(value) < 0 ? theme().muted : QColor(colours[colourOfValue(value)]);
    const bool isInk = penOfValue(value) == 1;
    QImage swatch = plainSwatch(isInk ? theme().surface : colour).scaled(8, 8);
    QPainter(&swatch).fillRect(isInk ? QRect(1, 1, 6, 6) : QRect(3, 3, 2, 2), isInk ? colour : theme().surface);
    return swatch;
}

QString SpriteEditor::nameOf(int value) const {
    if (value == transparent)
        return tr("Transparent");
    if (!sprite().format.hasAttributes())
        return tr("Pen %1, colour %2").arg(value).arg(sprite().pens.value(value));
    const int colour = colourOfValue(value);
    if (colour < 0)
        return value == 1 ? tr("Ink, in the colour that the cell has") : tr("Paper, in the colour that the cell has");
    const QString name = penOfValue(value) == 1 ? tr("Ink %1") : tr("Paper %1");
    return colour < spectrumBright ? name.arg(colour) : tr("%1, bright").arg(name.arg(colour - spectrumBright));
}

Grid SpriteEditor::gridOfFrame(const Sprite& sprite, int frame) {
    const Frame& drawing = sprite.frames[frame];
    Grid grid{{sprite.format.width, sprite.format.height}, {drawing.pixels.begin(), drawing.pixels.end()}};
    if (sprite.format.hasAttributes())
        forEachCell(grid.rect(), [&](QPoint cell) {
            if (grid.at(cell) != transparent)
                grid.set(cell, colouredPen(grid.at(cell), sprite.colourAt(drawing, cell.x(), cell.y())));
        });
    return grid;
}

Frame SpriteEditor::frameOf(const Grid& grid) const {
    const SpriteFormat& format = sprite().format;
    const Grid before = pageGrid();
    Frame frame = sprite().frames[page()];
    forEachCell(grid.rect() & before.rect(), [&](QPoint cell) {
        const int value = grid.at(cell);
        if (value == before.at(cell))
            return;
        // What was pasted may come from a sprite with more pens.
        const int pen =
            value == transparent ? blankValue() : std::min(penOfValue(value), format.pixels->penCount() - 1);
        frame.pixels[cell.y() * format.width + cell.x()] = pen;
        if (format.hasAttributes() && colourOfValue(value) >= 0) {
            std::uint8_t& attribute = frame.attributes[format.cellAt(cell.x(), cell.y())];
            attribute = recoloured(attribute, pen, colourOfValue(value));
        }
    });
    return frame;
}

Picture SpriteEditor::pictureOf(const Grid& grid) const {
    return Sprite{sprite().format, {frameOf(grid)}, sprite().pens}.picture(0);
}

QSize SpriteEditor::block() const {
    return {sprite().format.pixels->pixelsPerByte(), 8};
}

void SpriteEditor::paintCells(QPainter& painter, const Grid& grid, const QRect& area, QSize cell) const {
    paintChequers(painter, pixelsOf(area, cell));
    painter.drawImage(pixelsOf(area, cell), imageOf(pictureOf(grid)), area);
    if (!m_onionSkin->isChecked() || sprite().frames.size() < 2)
        return;
    const int previous = (page() + sprite().frames.size() - 1) % sprite().frames.size();
    painter.setOpacity(0.3);
    painter.drawImage(pixelsOf(area, cell), imageOf(sprite().picture(previous)), area);
    painter.setOpacity(1);
}

QList<RowNote> SpriteEditor::rowNotes(const Grid& grid) const {
    QList<RowNote> notes;
    for (const RowBytes& row : rowBytes(sprite().format, frameOf(grid))) {
        QStringList bits;
        QStringList bytes;
        for (const std::uint8_t byte : row.pixels) {
            bits << bitsOfByte(byte);
            bytes << hexOfByte(byte);
        }
        notes << RowNote{bits.join(' '), bytes.join(' ')};
    }
    return notes;
}

QString SpriteEditor::describe(const Grid& grid, QPoint cell) const {
    const PixelFormat& pixels = *sprite().format.pixels;
    const QList<RowBytes> rows = rowBytes(sprite().format, frameOf(grid));
    const RowBytes row = rows.value(cell.y());
    const std::size_t index = cell.x() / pixels.pixelsPerByte();
    if (index >= row.pixels.size())
        return {};
    const int byte = row.pixels[index];
    QStringList terms;
    for (int bit = 128; bit > 0; bit /= 2)
        if (byte & bit)
            terms << QString::number(bit);

    QStringList forms{bitsOfByte(byte), QString::number(byte), hexOfByte(byte)};
    if (terms.size() > 1)
        forms.insert(1, terms.join('+'));
    const QString text = tr("x %1, y %2:  %3").arg(cell.x()).arg(cell.y()).arg(forms.join(" = "));
    return row.mask.empty() ? text : tr("%1, mask %2").arg(text, hexOfByte(row.mask[index]));
}

void SpriteEditor::showPreview() {
    if (sprite().frames.isEmpty())
        return;
    m_previewFrame = m_animation.isActive() ? m_previewFrame % sprite().frames.size() : page();
    m_preview->setImage(
        shapedImageOf(m_previewFrame == page() ? pictureOf(m_sketch.grid()) : sprite().picture(m_previewFrame)));
}

void SpriteEditor::hideEvent(QHideEvent*) {
    m_play->setChecked(false);
}

void SpriteEditor::choosePenColour() {
    const int pen = paintValue();
    if (pen >= sprite().pens.size() || sprite().format.hasAttributes())
        return;
    const QList<std::uint32_t> colours = machineColours(sprite().format.pixels->family);
    QDialog popup(this, Qt::Popup);
    auto* list = new PictureList("machineColours", tr("The machine's colours"), true);
    list->setItems({static_cast<int>(colours.size()), [=](int colour) { return plainSwatch(colours[colour]); },
                    [](int colour) { return tr("Colour %1").arg(colour); }},
                   22);
    list->choose(sprite().pens[pen]);
    list->setFixedSize(9 * 30 + 6, 3 * 30 + 6);
    connect(list, &PictureList::clicked, &popup, &QDialog::accept);
    connect(list, &PictureList::activated, &popup, &QDialog::accept);
    popup.setLayout(column({framed(column({list}, 4), "card")}));
    popup.move(m_palette->mapToGlobal(QPoint(-list->width(), 0)));
    list->setFocus();
    if (popup.exec() == QDialog::Accepted)
        edit([&](Asset& changed) { changed.sprite.pens[pen] = list->current(); });
}

} // namespace aula8::assets
