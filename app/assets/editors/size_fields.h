#pragma once

#include <QSpinBox>

namespace aula8::assets {

/// A width and a height.
class SizeFields : public QWidget {
    Q_OBJECT

public:
    SizeFields();

    /// Neither of these emits changed().
    void setLimits(QSize step, int longestSide);
    void setValue(QSize size);
    QSize value() const { return {m_width->value(), m_height->value()}; }

signals:
    void changed();

private:
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace aula8::assets
