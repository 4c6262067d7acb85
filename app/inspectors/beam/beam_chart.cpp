#include "app/inspectors/beam/beam_chart.h"

#include "app/appearance/theme.h"
#include "app/inspectors/common/marks.h"

#include <QMouseEvent>

namespace aula8 {
namespace {

constexpr int beamKeyRows = 3;

QColor workTint() {
    QColor tint = theme().accent;
    tint.setAlpha(85);
    return tint;
}

/// Each has a shape as well as a colour.
void drawWriteMark(QPainter& painter, QPointF at, Timeliness timeliness) {
    painter.setBrush(Qt::NoBrush);
    if (timeliness == Timeliness::InTime) {
        painter.fillRect(QRectF(at - QPointF(1.5, 1.5), QSizeF(3, 3)), theme().success);
    } else if (timeliness == Timeliness::Late) {
        painter.setPen(QPen(theme().warning, 1.2));
        painter.drawEllipse(at, 2.2, 2.2);
    } else {
        painter.setPen(QPen(theme().error, 1.5));
        painter.drawLine(at - QPointF(3, 3), at + QPointF(3, 3));
        painter.drawLine(at - QPointF(3, -3), at + QPointF(3, -3));
    }
}

void drawInterruptMark(QPainter& painter, QPointF at) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawPolygon(QPolygonF({at + QPointF(-3, -4), at + QPointF(4, 0), at + QPointF(-3, 4)}));
}

} // namespace

BeamChart::BeamChart() {
    setObjectName("beamChart");
    setAccessibleName(tr("The frame as the beam draws it"));
    setToolTip(tr("Time runs left to right and then down, like the beam. Click a mark to see its line."));
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
}

void BeamChart::setFrame(Frame frame) {
    m_frame = std::move(frame);
    update();
}

QRectF BeamChart::plot() const {
    QRectF room = QRectF(rect()) - QMarginsF(4, 4, 1, beamKeyRows * fontMetrics().height() + 4);
    room.setHeight(std::min(room.height(), room.width() * 1.1));
    return room;
}

QTransform BeamChart::beamToWidget() const {
    const BeamTiming& timing = m_frame.timing;
    const int top = timing.at(0).y;
    const int lines = timing.at(timing.cyclesPerFrame - 1).y + 1 - top;
    return QTransform::fromTranslate(plot().x(), plot().y())
        .scale(plot().width() / (timing.cyclesPerLine * timing.pixelsPerCycle), plot().height() / lines)
        .translate(timing.cyclesBeforePaper * timing.pixelsPerCycle, -top);
}

QPointF BeamChart::pointAt(int cycle) const {
    const BeamPosition beam = m_frame.timing.at(cycle);
    return {1.0 * beam.x, beam.y + 0.5};
}

void BeamChart::paintEvent(QPaintEvent* /*event*/) {
    if (!m_frame.trace)
        return;
    QPainter painter(this);
    const QRectF paper = beamToWidget().mapRect(QRectF(m_frame.paper.rect()));
    painter.fillRect(plot(), theme().window);
    painter.setOpacity(0.18);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(paper, m_frame.paper.convertToFormat(QImage::Format_Grayscale8));
    painter.setOpacity(1);
    paintWork(painter);
    painter.setPen(theme().muted);
    painter.drawRect(paper);
    painter.setPen(theme().border);
    painter.drawRect(plot());

    painter.setRenderHint(QPainter::Antialiasing);
    paintWrites(painter);
    for (const InterruptTaken& interrupt : m_frame.trace->interrupts)
        drawInterruptMark(painter, beamToWidget().map(pointAt(interrupt.cycle)));
    paintKey(painter);
}

void BeamChart::paintWork(QPainter& painter) const {
    const BeamTiming& timing = m_frame.timing;
    const int left = -timing.cyclesBeforePaper * timing.pixelsPerCycle;
    const int right = left + timing.cyclesPerLine * timing.pixelsPerCycle;
    const QTransform toWidget = beamToWidget();
    const auto shade = [&](int first, int end) {
        const BeamPosition from = timing.at(first);
        const BeamPosition to = timing.at(end);
        for (int y = from.y; y <= to.y && first < end; ++y) {
            const QPointF start(y == from.y ? from.x : left, y);
            const QPointF finish(y == to.y ? to.x : right, y + 1);
            painter.fillRect(QRect(toWidget.map(start).toPoint(), toWidget.map(finish).toPoint() - QPoint(1, 1)),
                             workTint());
        }
    };
    int busyFrom = 0;
    for (const CycleSpan& idle : m_frame.trace->idle)
        shade(std::exchange(busyFrom, idle.end), idle.first);
    shade(busyFrom, std::min(m_frame.trace->cycles, timing.cyclesPerFrame - 1));
}

void BeamChart::paintWrites(QPainter& painter) const {
    const QTransform toWidget = beamToWidget();
    for (const Timeliness timeliness : {Timeliness::InTime, Timeliness::Late, Timeliness::Flickers}) {
        // A frame can hold thousands of writes, and marks that would fall on each other add nothing.
        QSet<QPoint> taken;
        for (const ScreenWrite& write : m_frame.trace->screenWrites) {
            if (write.value == write.before || timelinessOf(write) != timeliness)
                continue;
            const QPointF at = toWidget.map(pointAt(write.cycle));
            if (const QPoint spot = (at / 4).toPoint(); !taken.contains(spot)) {
                taken << spot;
                drawWriteMark(painter, at, timeliness);
            }
        }
    }
    // From where the beam was, back up to the place that was being drawn.
    for (const DrawingBurst& burst : m_frame.bursts) {
        if (burst.timeliness != Timeliness::Flickers)
            break;
        const QRectF place = toWidget.mapRect(QRectF(burst.area)) + (QMarginsF() + 2);
        painter.setPen(QPen(theme().error, 1.2));
        painter.drawRect(place);
        painter.setPen(QPen(theme().error, 1, Qt::DashLine));
        painter.drawLine(toWidget.map(QPointF(burst.firstBeam.x, burst.firstBeam.y)),
                         QPointF(place.center().x(), place.bottom()));
    }
}

void BeamChart::paintKey(QPainter& painter) const {
    const QStringList names{tr("in time"), tr("late"), tr("flickers"), tr("interrupt"), tr("working"), tr("waiting")};
    const double height = fontMetrics().height();
    for (int index = 0; index < names.size(); ++index) {
        const int column = index / beamKeyRows;
        const QRectF place(plot().x() + column * plot().width() / 2, plot().bottom() + 4 + index % beamKeyRows * height,
                           plot().width() / 2, height);
        const QPointF mark(place.x() + 5, place.center().y());
        if (column == 0) {
            drawWriteMark(painter, mark, static_cast<Timeliness>(index));
        } else if (index == beamKeyRows) {
            drawInterruptMark(painter, mark);
        } else {
            painter.setPen(theme().border);
            painter.setBrush(index + 1 < names.size() ? workTint() : theme().window);
            painter.drawRect(QRectF(mark - QPointF(4, 4), QSizeF(9, 9)));
        }
        painter.setPen(theme().muted);
        painter.drawText(place.adjusted(14, 0, 0, 0), Qt::AlignVCenter, names[index]);
    }
}

void BeamChart::mousePressEvent(QMouseEvent* event) {
    if (!m_frame.trace || m_frame.trace->screenWrites.empty())
        return;
    const auto distance = [&, toWidget = beamToWidget()](const ScreenWrite& write) {
        return (toWidget.map(pointAt(write.cycle)) - event->position()).manhattanLength();
    };
    const ScreenWrite nearest = std::ranges::min(m_frame.trace->screenWrites, {}, distance);
    if (distance(nearest) < 12)
        emit writeChosen(nearest);
}

} // namespace aula8
