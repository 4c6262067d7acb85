#include "app/inspectors/tiles/map_view.h"

#include "app/appearance/theme.h"
#include "app/inspectors/common/marks.h"

#include <QMouseEvent>

namespace aula8 {
namespace {

constexpr int mapKeyRows = 2;

/// Each has a shape as well as a colour.
void drawBehaviour(QPainter& painter, const QRectF& cell, int behaviour) {
    if (behaviour == assets::Passable)
        return;
    const bool isSolid = behaviour >= assets::Solid;
    const QColor colour = isSolid                       ? QColor(41, 98, 255)
                          : behaviour == assets::Deadly ? QColor(229, 28, 35)
                                                        : QColor(0, 160, 70);
    painter.fillRect(cell, QColor(colour.red(), colour.green(), colour.blue(), 130));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(colour);
    painter.drawRect(cell);
    painter.setPen(QPen(Qt::white, 1.2));
    const QRectF inner = cell - QMarginsF(cell.width(), cell.height(), cell.width(), cell.height()) / 4;
    if (isSolid || behaviour == assets::Deadly)
        painter.drawLine(inner.bottomLeft(), inner.topRight());
    if (behaviour == assets::Deadly)
        painter.drawLine(inner.topLeft(), inner.bottomRight());
    else if (!isSolid)
        painter.drawEllipse(inner);
}

} // namespace

void paintBehaviours(QPainter& painter, const MapWatcher& watcher, const QTransform& toWidget,
                     std::optional<QPoint> chosen) {
    const auto rectOf = [&](QPoint cell) { return toWidget.mapRect(QRectF(cell, QSizeF(1, 1))); };
    const assets::TileMap& map = watcher.map();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QColor(128, 128, 128, 80));
    for (int x = 0; x <= map.width; ++x)
        painter.drawLine(toWidget.map(QLineF(x, 0, x, map.height)));
    for (int y = 0; y <= map.height; ++y)
        painter.drawLine(toWidget.map(QLineF(0, y, map.width, y)));
    for (int y = 0; y < map.height; ++y)
        for (int x = 0; x < map.width; ++x)
            drawBehaviour(painter, rectOf({x, y}), watcher.behaviourAt({x, y}));
    for (const MapWatcher::Reading& reading : watcher.readings())
        marks::drawBox(painter, rectOf(reading.cell) - (QMarginsF() + 1), marks::chosen);
    if (chosen)
        marks::drawBox(painter, rectOf(*chosen), Qt::white, Qt::DotLine);
}

MapView::MapView(const std::optional<MapWatcher>& watcher) : m_watcher(watcher) {
    setObjectName("mapView");
    setAccessibleName(tr("The map. The arrow keys choose a cell."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
}

std::optional<QPoint> MapView::chosen() const {
    if (m_watcher && m_watcher->map().contains({m_chosen.x(), m_chosen.y()}))
        return m_chosen;
    return {};
}

void MapView::choose(QPoint cell) {
    m_chosen = cell;
    emit chosenChanged();
}

QTransform MapView::cellsToWidget() const {
    const assets::TileMap& map = m_watcher->map();
    const double fit =
        std::min((width() - 6.0) / map.width, (height() - 10.0 - mapKeyRows * fontMetrics().height()) / map.height);
    const double side = fit < 8 ? fit : std::floor(fit);
    return QTransform::fromTranslate(3, 3).scale(side, side);
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_watcher || m_watcher->map().screens.isEmpty())
        return;
    QPainter painter(this);
    const assets::TileMap& map = m_watcher->map();
    const QTransform toWidget = cellsToWidget();
    const QRectF whole = toWidget.mapRect(QRectF(0, 0, map.width, map.height));
    painter.fillRect(whole, theme().window);
    paintBehaviours(painter, *m_watcher, toWidget, chosen());
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.drawRect(whole + (QMarginsF() + 2));
    }
    paintKey(painter, whole.bottom() + 5);
}

void MapView::paintKey(QPainter& painter, double top) const {
    const std::array<std::pair<int, QString>, 4> entries{{{assets::Solid, tr("blocks")},
                                                          {assets::Passable, tr("was read")},
                                                          {assets::Deadly, tr("deadly")},
                                                          {assets::Pickup, tr("pickup")}}};
    const double height = fontMetrics().height();
    for (int index = 0; const auto& [behaviour, name] : entries) {
        const int row = index / 2;
        const QRectF place(3 + index++ % 2 * std::min(width() / 2, 110), top + row * height, width() / 2.0, height);
        const QRectF sample(place.x(), place.center().y() - 5, 10, 10);
        drawBehaviour(painter, sample, behaviour);
        if (behaviour == assets::Passable)
            marks::drawBox(painter, sample - (QMarginsF() + 2), marks::chosen);
        painter.setPen(theme().muted);
        painter.drawText(place.adjusted(15, 0, 0, 0), Qt::AlignVCenter, name);
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_watcher)
        return;
    const QPointF place = cellsToWidget().inverted().map(event->position());
    if (m_watcher->map().contains({qFloor(place.x()), qFloor(place.y())}))
        choose({qFloor(place.x()), qFloor(place.y())});
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const QHash<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (!m_watcher || !steps.contains(event->key())) {
        QWidget::keyPressEvent(event);
        return;
    }
    const QPoint next = chosen() ? m_chosen + steps[event->key()] : QPoint();
    if (m_watcher->map().contains({next.x(), next.y()}))
        choose(next);
}

} // namespace aula8
