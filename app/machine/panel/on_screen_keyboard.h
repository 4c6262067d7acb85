#pragma once

#include "app/machine/control/machine_controller.h"

#include <QWidget>

namespace aula8 {

/// The machine's own keyboard, to click on. It also shows which keys the machine sees as down.
class OnScreenKeyboard : public QWidget {
    Q_OBJECT

public:
    explicit OnScreenKeyboard(const MachineController& controller);

    KeySet keysDown() const { return m_latched | m_clicked; }
    QRectF keyRect(const Key& key) const;

    QSize sizeHint() const override;

signals:
    void keysChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void fitToMachine();
    void setDown(const KeySet& latched, const KeySet& clicked);

    const MachineController& m_controller;
    std::span<const Key> m_keys;
    QSizeF m_extent; ///< In key widths.
    KeySet m_latched;
    KeySet m_clicked;
    KeySet m_seenByMachine;
};

} // namespace aula8
