#pragma once

#include "app/inspectors/tiles/map_watcher.h"

#include <QWidget>

namespace aula8 {

/// Marks each cell's behaviour, the cells that were read, and the chosen one. `toWidget` starts from cells.
void paintBehaviours(QPainter& painter, const MapWatcher& watcher, const QTransform& toWidget,
                     std::optional<QPoint> chosen);

/// A screen of the map in small, with a key. The mouse or the arrow keys choose a cell.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// It shows whatever `watcher` holds.
    explicit MapView(const std::optional<MapWatcher>& watcher);

    std::optional<QPoint> chosen() const;
    void choose(QPoint cell);

signals:
    void chosenChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform cellsToWidget() const;
    void paintKey(QPainter& painter, double top) const;

    const std::optional<MapWatcher>& m_watcher;
    QPoint m_chosen{-1, -1};
};

} // namespace aula8
