#pragma once

#include <QPoint>
#include <QTransform>

#include <optional>

class QPainter;

namespace aula8 {

/// Draws over the machine's picture and follows the mouse there. Pixels count from the corner inside the border.
class ScreenOverlay {
public:
    virtual ~ScreenOverlay() = default;

    /// The painter is in the widget's coordinates, so that lines and text stay sharp.
    virtual void paintOverScreen(QPainter& /*painter*/, const QTransform& /*paperToWidget*/) const {}
    /// Nothing once the mouse has left.
    virtual void pixelHovered(std::optional<QPoint> /*pixel*/) {}
    virtual void pixelClicked(QPoint /*pixel*/) {}
};

} // namespace aula8
