#pragma once

#include "app/appearance/widgets.h"

namespace aula8 {

/// Side by side in a low panel, and one above the other in a tall one.
class PictureAndText : public QWidget {
public:
    PictureAndText(QWidget* picture, QWidget* text) : m_layout(row({picture, text}, 0, 8)) { setLayout(m_layout); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const bool isTall = height() > width();
        m_layout->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        m_layout->setStretch(0, isTall ? 62 : 45);
        m_layout->setStretch(1, isTall ? 38 : 55);
    }

private:
    QBoxLayout* m_layout;
};

} // namespace aula8
