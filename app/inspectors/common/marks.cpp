#include "app/inspectors/common/marks.h"

namespace aula8::marks {

void drawBox(QPainter& painter, const QRectF& rect, const QColor& colour, Qt::PenStyle style) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(colour, 1.5, style)}) {
        painter.setPen(pen);
        painter.drawRect(rect + (QMarginsF() + 1.5));
    }
}

void drawTag(QPainter& painter, const QRectF& rect, const QColor& colour, const QString& text) {
    painter.save();
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.85);
    painter.setFont(font);
    const QRectF room = painter.clipBoundingRect();
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 6, painter.fontMetrics().height());
    tag.moveBottomLeft(rect.topLeft() - QPointF(3, 3));
    if (tag.top() < room.top())
        tag.moveTop(std::max(room.top(), rect.bottom() + 3));
    tag.moveBottom(std::min(tag.bottom(), room.bottom()));
    tag.moveLeft(std::max(room.left(), std::min(tag.left(), room.right() - tag.width())));
    painter.fillRect(tag, colour);
    painter.setPen(Qt::black);
    painter.drawText(tag, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace aula8::marks
