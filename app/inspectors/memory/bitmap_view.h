#pragma once

#include "compilers/assets/art/sprite_format.h"
#include "emulator/core/bytes.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace aula8 {

/// Memory as pixels, in strips that run down and then across.
class BitmapView : public QWidget {
    Q_OBJECT

public:
    BitmapView();

    void setFamily(const QString& family);
    /// Reads memory as that sprite is stored.
    void setFormat(const assets::SpriteFormat& format, const QList<int>& pens);
    /// From the first byte to show.
    void setBytes(ByteView bytes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QComboBox* m_format;
    QSpinBox* m_across;
    QList<int> m_pens;
    int m_header = 0;
    Bytes m_bytes;
};

} // namespace aula8
