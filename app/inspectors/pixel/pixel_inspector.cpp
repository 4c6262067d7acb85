#include "app/inspectors/pixel/pixel_inspector.h"

#include "app/appearance/widgets.h"
#include "app/inspectors/common/marks.h"

#include <QApplication>
#include <QFormLayout>
#include <QSpinBox>

namespace aula8 {

constexpr int magnifiedPixels = 13;
constexpr int magnifierZoom = 8;

PixelInspector::PixelInspector(InspectorContext& context)
    : Inspector(context), m_x(new QSpinBox), m_y(new QSpinBox), m_magnifier(new QLabel),
      m_notes(new notes::Label(context, "pixelNotes")) {
    m_magnifier->setFixedSize(QSize(magnifiedPixels, magnifiedPixels) * magnifierZoom);
    auto* place = new QFormLayout;
    place->setContentsMargins({});
    place->addRow(m_magnifier);
    for (const auto& [name, box] : {std::pair("x", m_x), {"y", m_y}}) {
        box->setObjectName(QString("pixel-") + name);
        box->setRange(-99, 999);
        box->setKeyboardTracking(false);
        place->addRow(name, box);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            m_pixel = QPoint(m_x->value() * pixelWidth(), m_y->value());
            ask(false);
        });
    }
    QWidget* text = notes::scrolling(m_notes);
    QHBoxLayout* layout = row({framed(place), text}, 2, 10);
    layout->setStretchFactor(text, 1);
    setLayout(layout);

    connect(&m_question, &QFutureWatcherBase::finished, this, [this] {
        if (!m_question.isCanceled())
            tell(m_question.result());
    });
    connect(m_notes, &notes::Label::actionChosen, this, [this] {
        m_keepsAnswer = true;
        controller().seek(m_story->write->moment);
    });
}

int PixelInspector::pixelWidth() const {
    return controller().view().screen ? controller().view().screen->pixelWidth() : 1;
}

void PixelInspector::reveal(const QString& subject) {
    pixelClicked({subject.section(',', 0, 0).toInt() * pixelWidth(), subject.section(',', 1).toInt()});
}

void PixelInspector::watch(bool watching) {
    if (!watching)
        m_question.cancel();
    else if (m_pixel && !m_story)
        ask(false);
}

void PixelInspector::takeBuild() {
    m_question.cancel();
    m_pixel.reset();
    m_story.reset();
    emit context().overlayChanged();
}

void PixelInspector::refresh() {
    const MachineView& view = controller().view();
    if (!m_pixel) {
        m_notes->setParagraphs({notes::name(tr("Why is this pixel here?")),
                                tr("Click any pixel of the screen, or type its x and y, to find the line of your "
                                   "program that drew it."),
                                tr("To catch something that moves, pause first with F7.")});
        magnify(m_hovered.value_or(QPoint()));
    } else if (view.paused && view.moment != m_askedAt) {
        if (std::exchange(m_keepsAnswer, false))
            m_askedAt = view.moment;
        else
            ask(false);
    }
}

void PixelInspector::pixelHovered(std::optional<QPoint> pixel) {
    m_hovered = pixel;
    if (pixel || m_pixel)
        magnify(pixel ? *pixel : *m_pixel);
}

void PixelInspector::pixelClicked(QPoint pixel) {
    const QSignalBlocker quietX(m_x);
    const QSignalBlocker quietY(m_y);
    m_x->setValue(qFloor(1.0 * pixel.x() / pixelWidth()));
    m_y->setValue(pixel.y());
    m_pixel = QPoint(m_x->value() * pixelWidth(), m_y->value());
    ask(true);
}

void PixelInspector::ask(bool showLine) {
    m_story.reset();
    m_keepsAnswer = false;
    m_askedAt = controller().view().moment;
    m_notes->setParagraphs({tr("Looking back through the recording…")});
    magnify(*m_pixel);
    emit context().overlayChanged();

    m_question.cancel();
    m_question.setFuture(controller().explainPixel(*m_pixel));
    m_showsLine = showLine;
}

void PixelInspector::tell(const PixelStory& story) {
    m_story = story;
    const PixelSource& source = story.source;
    QStringList paragraphs;
    if (source.kind == PixelSource::Kind::Border)
        paragraphs << tr("This is the border. It has a colour, but no pixels of its own.");
    else if (source.kind == PixelSource::Kind::Sprite)
        paragraphs << tr("This pixel belongs to %1.")
                          .arg(notes::inspectorLink(QString("sprites/%1").arg(source.sprite),
                                                    tr("sprite %1").arg(source.sprite)));
    for (const PixelPart& part : source.parts) {
        paragraphs << describe(part, source);
        if (&part != source.parts.data())
            continue;
        if (!story.write) {
            paragraphs << tr("Nothing has written there since the recording began.");
            continue;
        }
        paragraphs << notes::aboutWrite(*story.write, context().build())
                   << tr("The byte went from %1 to %2.")
                              .arg(notes::byte(story.write->before), notes::byte(story.write->value)) +
                          ' ' + notes::actionLink("rewind", tr("Rewind to that moment"));
    }
    m_notes->setParagraphs(paragraphs);
    emit context().overlayChanged();

    if (m_showsLine && story.write && story.write->location.line > 0) {
        QWidget* focused = QApplication::focusWidget();
        emit context().lineRequested(story.write -> location);
        // The click may have been meant to play, so the keys must not land in the code.
        if (focused)
            focused->setFocus();
    }
}

QString PixelInspector::describe(const PixelPart& part, const PixelSource& source) const {
    QStringList bits;
    for (int bit = 7; bit >= 0; --bit)
        if (part.mask >> bit & 1)
            bits << QString::number(bit);
    const QString address = notes::memoryLink(part.range.first);
    const QString place = part.mask == 0xFF  ? address
                          : bits.size() == 1 ? tr("bit %1 of %2").arg(bits[0], address)
                                             : tr("bits %1 of %2").arg(bits.join(", "), address);
    switch (part.role) {
    case PixelPart::Role::Bitmap:
        return tr("This pixel is %1.").arg(place);
    case PixelPart::Role::Colour:
        return tr("Its colour comes from %1.").arg(place);
    case PixelPart::Role::Character:
        return tr("This pixel is part of the character whose code is at %1.").arg(place);
    case PixelPart::Role::Pattern:
        return tr("Its shape comes from %1.").arg(place);
    case PixelPart::Role::SpritePosition:
        return tr("The position of sprite %1 is at %2.").arg(source.sprite).arg(place);
    case PixelPart::Role::SpritePointer:
        return tr("The pointer to its picture is at %1.").arg(place);
    }
    return {};
}

void PixelInspector::magnify(QPoint pixel) {
    const QImage& picture = controller().view().picture;
    if (picture.isNull())
        return;
    const Area& paper = controller().description()->video.paper;
    const int reach = magnifiedPixels / 2;
    const QRect around(paper.x + (qFloor(1.0 * pixel.x() / pixelWidth()) - reach) * pixelWidth(),
                       paper.y + pixel.y() - reach, magnifiedPixels * pixelWidth(), magnifiedPixels);
    QPixmap large = QPixmap::fromImage(picture.copy(around).scaled(m_magnifier->size() * devicePixelRatioF()));
    large.setDevicePixelRatio(devicePixelRatioF());
    QPainter painter(&large);
    marks::drawBox(painter, QRectF(QPointF(reach, reach) * magnifierZoom, QSizeF(1, 1) * magnifierZoom), marks::chosen);
    painter.end();
    m_magnifier->setPixmap(large);
}

void PixelInspector::paintOverScreen(QPainter& painter, const QTransform& paperToWidget) const {
    if (!m_pixel)
        return;
    if (m_story && m_story->source.kind != PixelSource::Kind::Border)
        marks::drawBox(painter, paperToWidget.mapRect(QRectF(marks::rectOf(m_story->source.area))), marks::ordinary);
    const QPointF centre = paperToWidget.map(*m_pixel + QPointF(pixelWidth() / 2.0, 0.5));
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(marks::chosen, 1.5)}) {
        painter.setPen(pen);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(centre + way * 5, centre + way * 14);
    }
}

} // namespace aula8
