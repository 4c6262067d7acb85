#include "app/inspectors/variables/value_plot.h"

#include "app/appearance/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <ranges>

namespace aula8 {

ValuePlot::ValuePlot(MachineController& controller) : m_controller(controller) {
    setObjectName("variablePlot");
    setAccessibleName(tr("The value over time"));
    setToolTip(tr("Click, or use the arrow keys, to go to that moment."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumHeight(4 * fontMetrics().height());
    m_timer.setInterval(100);
    connect(&m_answer, &QFutureWatcherBase::finished, this, &ValuePlot::takeSamples);
    connect(&m_timer, &QTimer::timeout, this, &ValuePlot::askForSamples);
}

void ValuePlot::setSubject(const QString& title, const std::optional<Place>& place) {
    m_title = title;
    m_place = place;
    startAfresh();
    update();
}

void ValuePlot::startAfresh() {
    m_answer.cancel();
    m_asked.reset();
    m_samples.clear();
}

// The past does not change as the game goes on, so only the new frames are asked for, a part at a time.
void ValuePlot::askForSamples() {
    constexpr int mostSamples = 2048;
    constexpr int framesAtATime = 4096;
    const MachineView& view = m_controller.view();
    int stride = 1;
    while ((view.lastFrame - view.firstFrame) / stride > mostSamples)
        stride *= 2;
    if (std::exchange(m_pastSerial, view.pastSerial) != view.pastSerial)
        startAfresh();
    if (!m_place || m_asked)
        return;
    m_stride = stride;
    std::erase_if(m_samples,
                  [&](const auto& sample) { return sample.first < view.firstFrame || sample.first % stride != 0; });
    const int next = m_samples.empty() ? view.firstFrame : m_samples.rbegin()->first + 1;
    const int first = (next + stride - 1) / stride * stride;
    const int last = std::min(view.lastFrame, first + framesAtATime);
    if (first > last)
        return;
    m_asked = {first, (last - first) / stride + 1};
    m_answer.setFuture(m_controller.sample({m_place->address, m_place->type->size}, first, last, stride));
}

void ValuePlot::takeSamples() {
    const std::optional<Request> asked = std::exchange(m_asked, {});
    // With any other count the recording has moved on, and it is not known which frames these are.
    if (!asked || m_answer.isCanceled() || std::ssize(m_answer.result()) != asked->count)
        return;
    int frame = asked->first;
    Place place = *m_place;
    place.address = 0;
    for (const Bytes& bytes : m_answer.result()) {
        const PlaceReader reader(*m_controller.view().debugInfo, [&](std::uint16_t address) { return bytes[address]; });
        const double value = reader.numberAt(place).value_or(0);
        m_samples[frame] = std::isfinite(value) ? value : 0;
        frame += m_stride;
    }
    update();
}

QRectF ValuePlot::graphArea() const {
    return QRectF(rect()).adjusted(8, fontMetrics().height() + 7, -8, -6);
}

double ValuePlot::xOf(int frame) const {
    const MachineView& view = m_controller.view();
    return graphArea().left() +
           graphArea().width() * (frame - view.firstFrame) / std::max(view.lastFrame - view.firstFrame, 1);
}

void ValuePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.setBrush(theme().window);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setPen(theme().muted);
    if (m_samples.empty())
        painter.drawText(rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, m_title);
    else
        paintCurve(painter);
}

void ValuePlot::paintCurve(QPainter& painter) const {
    const auto [lowest, highest] = std::ranges::minmax(m_samples | std::views::values);
    const QRectF area = graphArea();
    const QRectF heading(area.left(), 3, area.width(), fontMetrics().height());
    const QString frame = tr("Frame %1").arg(m_controller.view().frame);
    painter.drawText(heading, Qt::AlignRight, frame);
    painter.setPen(theme().text);
    const QString title =
        tr("%1: from %2 to %3").arg(m_title, QString::number(lowest, 'g', 10), QString::number(highest, 'g', 10));
    const int room = static_cast<int>(heading.width()) - fontMetrics().horizontalAdvance(frame) - 8;
    painter.drawText(heading, Qt::AlignLeft, fontMetrics().elidedText(title, Qt::ElideLeft, room));

    QPolygonF curve;
    for (const auto& [at, value] : m_samples) {
        const double height = highest > lowest ? (value - lowest) / (highest - lowest) : 0.5;
        if (!curve.isEmpty())
            curve << QPointF(xOf(at), curve.last().y());
        curve << QPointF(xOf(at), area.bottom() - height * area.height());
    }
    // A pen of one pixel is many times quicker than a wider one.
    painter.setPen(QPen(theme().accent, 1));
    painter.drawPolyline(curve);
    const double now = xOf(m_controller.view().frame);
    painter.setPen(QPen(theme().text, 1, Qt::DashLine));
    painter.drawLine(QPointF(now, area.top() - 2), QPointF(now, area.bottom() + 2));
}

void ValuePlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ValuePlot::mouseMoveEvent(QMouseEvent* event) {
    if (m_samples.empty())
        return;
    const MachineView& view = m_controller.view();
    const double part = std::clamp((event->position().x() - graphArea().left()) / graphArea().width(), 0.0, 1.0);
    m_controller.seek({view.firstFrame + qRound(part * (view.lastFrame - view.firstFrame))});
}

void ValuePlot::keyPressEvent(QKeyEvent* event) {
    const int direction = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    if (direction == 0)
        QWidget::keyPressEvent(event);
    else
        m_controller.seek({std::max(0, m_controller.view().frame + direction * m_stride)});
}

void ValuePlot::showEvent(QShowEvent* /*event*/) {
    m_timer.start();
}

void ValuePlot::hideEvent(QHideEvent* /*event*/) {
    m_timer.stop();
    startAfresh();
}

} // namespace aula8
