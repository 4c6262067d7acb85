#pragma once

#include "emulator/core/description.h"

#include <QPainter>

/// Drawing that must show on any picture, and so does not follow the theme.
namespace aula8::marks {

constexpr QColor chosen(255, 230, 0);
constexpr QColor ordinary(0, 229, 255);
constexpr QColor trouble(255, 82, 82);

inline QRect rectOf(const Area& area) {
    return {area.x, area.y, area.width, area.height};
}

/// A coloured line on a black one, just outside `rect`.
void drawBox(QPainter& painter, const QRectF& rect, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);
/// A small label above `rect`, moved as needed to stay inside the painter's clip.
void drawTag(QPainter& painter, const QRectF& rect, const QColor& colour, const QString& text);

} // namespace aula8::marks
