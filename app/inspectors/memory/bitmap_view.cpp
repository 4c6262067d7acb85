#include "app/inspectors/memory/bitmap_view.h"

#include "app/appearance/widgets.h"
#include "app/assets/exchange/images.h"
#include "compilers/assets/art/codec.h"
#include "lessons/engine/support/picture.h"

#include <QComboBox>
#include <QPainter>
#include <QSpinBox>

namespace aula8 {

BitmapView::BitmapView() : m_format(new QComboBox), m_across(new QSpinBox) {
    setObjectName("bitmapView");
    m_format->setAccessibleName(tr("Pixel format"));
    m_across->setRange(1, 80);
    m_across->setValue(2);
    m_across->setAccessibleName(tr("Bytes across"));
    setLayout(column({framed(row({m_format, nullptr, plainLabel(m_across->accessibleName()), m_across})), nullptr}));
    connect(m_across, &QSpinBox::valueChanged, this, qOverload<>(&QWidget::update));
    connect(m_format, &QComboBox::activated, this, [this] {
        m_pens.clear();
        update();
    });
}

void BitmapView::setFamily(const QString& family) {
    m_format->clear();
    for (const assets::PixelFormat& format : assets::pixelFormats())
        if (format.family == family && format.order != assets::PixelFormat::Order::SizedRows)
            m_format->addItem(format.title(), format.id);
}

void BitmapView::setFormat(const assets::SpriteFormat& format, const QList<int>& pens) {
    const int index = m_format->findData(format.pixels->id);
    // A sprite that begins with its size is plain rows after that, and plain rows come last.
    m_format->setCurrentIndex(index >= 0 ? index : m_format->count() - 1);
    m_across->setValue(format.bytesPerRow());
    m_header = format.headerSize();
    m_pens = pens;
}

void BitmapView::setBytes(ByteView bytes) {
    m_bytes.assign(bytes.begin(), bytes.end());
    update();
}

void BitmapView::paintEvent(QPaintEvent* /*event*/) {
    const assets::PixelFormat* pixels = assets::findPixelFormat(m_format->currentData().toString());
    if (!pixels)
        return;
    const int top = m_format->parentWidget()->geometry().bottom() + 5;
    const int columns = m_across->value() * pixels->pixelsPerByte();
    const QSizeF doubling = doublingFor(pixels->pixelAspect);
    const double aspect = doubling.width() / doubling.height();
    const int zoom = std::clamp(static_cast<int>(width() / (columns * aspect)), 1, 4);
    const assets::SpriteFormat format{pixels, columns, std::max(8, (height() - top) / zoom / 8 * 8)};
    const QSize strip(qRound(columns * aspect * zoom), format.height * zoom);

    QPainter painter(this);
    std::size_t first = m_header;
    for (int x = 0; (x == 0 || x + strip.width() <= width()) && first < m_bytes.size(); x += strip.width() + 4) {
        const assets::Sprite sprite{format,
                                    {assets::decodeFrame(format, ByteView(m_bytes).subspan(first))},
                                    m_pens.size() == pixels->penCount() ? m_pens : pixels->defaultPens};
        painter.drawImage(QRect(QPoint(x, top), strip), assets::imageOf(sprite.picture(0)));
        first += format.bitmapSize();
    }
}

} // namespace aula8
