#include "app/machine/panel/screen_view.h"

#include "app/appearance/theme.h"

#include <QPainter>

namespace aula8 {

constexpr int screenRingWidth = 3;
constexpr QColor screenSurround(0x10, 0x11, 0x18);

ScreenView::ScreenView(const MachineController& controller) : m_controller(controller) {
    setObjectName("screen");
    setAccessibleName(tr("The machine's screen"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&controller, &MachineController::viewChanged, this, &ScreenView::refresh);
    connect(&controller, &MachineController::machineChanged, this, [this] {
        m_keys.setMachine(m_controller.description());
        refresh();
        emit keysChanged();
    });
}

void ScreenView::setPlaceholder(const QString& text) {
    setAccessibleDescription(text);
    update();
}

void ScreenView::setArrowsAsJoystick(bool enabled) {
    m_keys.setArrowsAsJoystick(enabled);
    emit keysChanged();
}

QRectF ScreenView::pictureRect() const {
    const VideoLayout& video = m_controller.description()->video;
    const double ratio = devicePixelRatioF();
    const QSizeF natural(video.width * video.pixelAspect, video.height);
    const QSizeF room = QSizeF(size().shrunkBy(QMargins() + screenRingWidth)) * ratio;
    double scale = std::min(room.width() / natural.width(), room.height() / natural.height());
    // A whole number is sharpest, and worth a slightly smaller picture.
    if (std::floor(scale) >= 0.9 * scale)
        scale = std::floor(scale);
    const QSize pixels = (natural * scale).toSize();
    const QPoint corner = (QRectF(rect()).center() * ratio - QPointF(pixels.width(), pixels.height()) / 2).toPoint();
    return {QPointF(corner) / ratio, QSizeF(pixels) / ratio};
}

void ScreenView::refresh() {
    const MachineView& view = m_controller.view();
    if (view.picture == m_picture && !view.spot && !m_spot && !m_picture.isNull())
        return;
    m_picture = view.picture;
    m_spot = view.spot;
    m_scaled = {};
    update();
}

void ScreenView::rescale() {
    // Enlarging by a whole number first leaves only the edges of pixels to be blended: sharp, and evenly sized.
    const QSize wanted = (pictureRect().size() * devicePixelRatioF()).toSize();
    if (m_scaled.size() == wanted)
        return;
    const auto roundedUp = [](int to, int from) { return (to + from - 1) / from * from; };
    m_scaled =
        m_picture.scaled(roundedUp(wanted.width(), m_picture.width()), roundedUp(wanted.height(), m_picture.height()))
            .scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    m_scaled.setDevicePixelRatio(devicePixelRatioF());
}

void ScreenView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() ? theme().accent : screenSurround, screenRingWidth));
    painter.setBrush(screenSurround);
    painter.drawRoundedRect(QRectF(rect()) - (QMarginsF() + screenRingWidth / 2.0), 5, 5);

    if (m_picture.isNull()) {
        const QString& failure = m_controller.view().failure;
        painter.setPen(Qt::lightGray);
        painter.drawText(rect() - (QMargins() + 20), Qt::AlignCenter | Qt::TextWordWrap,
                         failure.isEmpty() ? accessibleDescription() : failure);
        return;
    }

    rescale();
    const QRectF picture = pictureRect();
    painter.drawImage(picture.topLeft(), m_scaled);
    if (!m_spot)
        return;

    const Area& paper = m_controller.description()->video.paper;
    const QTransform toWidget = QTransform::fromTranslate(picture.x(), picture.y())
                                    .scale(picture.width() / m_picture.width(), picture.height() / m_picture.height())
                                    .translate(paper.x, paper.y);
    const QRectF spot = toWidget.mapRect(QRectF(m_spot->x, m_spot->y, m_spot->width, m_spot->height));
    painter.setBrush(Qt::NoBrush);
    // Two colours, so that it shows on any screen.
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::yellow, 2)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(spot + (QMarginsF() + 4), 3, 3);
    }
}

bool ScreenView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (handleKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        m_keys.releaseAll();
        emit keysChanged();
        emit focusChanged();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

bool ScreenView::handleKey(const QKeyEvent& event) {
    // F6 and Tab are the ways out.
    const bool taken = event.key() != Qt::Key_F6 && event.key() != Qt::Key_Tab && m_keys.takes(event);
    if (event.type() == QEvent::ShortcutOverride || event.isAutoRepeat())
        return taken;
    if (event.type() == QEvent::KeyRelease)
        m_keys.release(event);
    else if (taken)
        m_keys.press(event);
    emit keysChanged();
    return taken;
}

} // namespace aula8
