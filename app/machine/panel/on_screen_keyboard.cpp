#include "app/machine/panel/on_screen_keyboard.h"

#include "app/appearance/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace aula8 {
namespace {

constexpr int keyboardRowHeight = 28;

void drawKeyLabel(QPainter& painter, const QRectF& room, const std::string& label, int pixelSize) {
    const QString text = QString::fromStdString(label);
    QFont font = painter.font();
    do {
        font.setPixelSize(pixelSize--);
        painter.setFont(font);
    } while (pixelSize >= 6 && !room.contains(painter.boundingRect(room, Qt::AlignCenter | Qt::TextWordWrap, text)));
    painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace

OnScreenKeyboard::OnScreenKeyboard(const MachineController& controller) : m_controller(controller) {
    setObjectName("onScreenKeyboard");
    setAccessibleName(tr("The machine's keyboard"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&controller, &MachineController::machineChanged, this, &OnScreenKeyboard::fitToMachine);
    connect(&controller, &MachineController::viewChanged, this, [this] {
        if (std::exchange(m_seenByMachine, m_controller.view().keys) != m_controller.view().keys)
            update();
    });
}

void OnScreenKeyboard::fitToMachine() {
    m_keys = m_controller.description()->keys;
    m_extent = {1, 1};
    for (const Key& key : m_keys)
        m_extent = m_extent.expandedTo({key.x + key.width, key.y + 1});
    setDown({}, {});
    updateGeometry();
}

QSize OnScreenKeyboard::sizeHint() const {
    return {0, qRound(m_extent.height() * keyboardRowHeight)};
}

QRectF OnScreenKeyboard::keyRect(const Key& key) const {
    const double unit = width() / m_extent.width();
    return {key.x * unit, key.y * keyboardRowHeight, key.width * unit, keyboardRowHeight};
}

void OnScreenKeyboard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const KeySet down = m_seenByMachine | keysDown();
    for (std::size_t id = 0; id < m_keys.size(); ++id) {
        const Key& key = m_keys[id];
        if (key.width <= 0)
            continue;
        QRectF cap = keyRect(key) - (QMarginsF() + 1.5);
        painter.setPen(theme().border);
        painter.setBrush(down[id] ? theme().accent : theme().window);
        painter.drawRoundedRect(cap, 4, 4);
        if (!key.shiftedLabel.empty()) {
            painter.setPen(down[id] ? theme().onAccent : theme().muted);
            drawKeyLabel(painter, {cap.x(), cap.y(), cap.width(), 11}, key.shiftedLabel, 9);
            cap.setTop(cap.y() + 9);
        }
        painter.setPen(down[id] ? theme().onAccent : theme().text);
        drawKeyLabel(painter, cap, key.label, 12);
    }
}

void OnScreenKeyboard::mousePressEvent(QMouseEvent* event) {
    const auto key =
        std::ranges::find_if(m_keys, [&](const Key& at) { return keyRect(at).contains(event->position()); });
    if (key == m_keys.end())
        return;
    const KeySet clicked = KeySet().set(key - m_keys.begin());
    if (key->modifier)
        setDown(m_latched ^ clicked, {});
    else
        setDown(m_latched, clicked);
}

void OnScreenKeyboard::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (m_clicked.any())
        setDown({}, {});
}

void OnScreenKeyboard::hideEvent(QHideEvent* /*event*/) {
    setDown({}, {});
}

void OnScreenKeyboard::setDown(const KeySet& latched, const KeySet& clicked) {
    m_latched = latched;
    m_clicked = clicked;
    update();
    emit keysChanged();
}

} // namespace aula8
