#pragma once

#include "app/assets/canvas/sketch.h"

#include <QAbstractScrollArea>

namespace aula8::assets {

/// What stands beside a row of the canvas.
struct RowNote {
    QString bits;
    QString bytes;
};

/// How a grid looks, which is all that sets a frame apart from a screen on the canvas.
class Surface {
public:
    virtual ~Surface() = default;

    /// A cell's width over its height.
    virtual double cellAspect() const = 0;
    /// The cells between the stronger lines of the grid.
    virtual QSize block() const = 0;
    /// The painter's origin is the corner of the grid.
    virtual void paintCells(QPainter& painter, const Grid& grid, const QRect& area, QSize cell) const = 0;
    virtual QList<RowNote> rowNotes(const Grid&) const { return {}; }
};

/// Where an area of cells of that size is drawn, from the corner of the grid.
inline QRect pixelsOf(const QRect& area, QSize cell) {
    return {area.x() * cell.width(), area.y() * cell.height(), area.width() * cell.width(),
            area.height() * cell.height()};
}

/// Shows a sketch, and works it with the mouse or the keys.
class Canvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    Canvas(Sketch& sketch, const Surface& surface);

    /// The cell that the mouse or the arrow keys last went to.
    QPoint currentCell() const { return m_current; }
    /// In the viewport.
    QRect cellRect(QPoint cell) const { return pixelsOf({cell, cell}, m_cell).translated(origin()); }

    void zoomBy(int steps);
    /// Also from now on, until the next zoomBy.
    void zoomToFit();

signals:
    void currentCellChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Notes { BitsAndBytes, Bytes, None };

    void arrange();
    int notesWidth() const;
    QSize contentSize() const;
    QPoint origin() const;
    QPoint cellAt(QPointF position) const;
    void goTo(QPoint cell);
    void scrollBy(QPoint distance);
    void paintLines(QPainter& painter, const QRect& area) const;
    void paintNotes(QPainter& painter, const QRect& area) const;

    Sketch& m_sketch;
    const Surface& m_surface;
    QList<RowNote> m_rowNotes;
    Notes m_notes = Notes::None;
    QFont m_noteFont;
    std::optional<int> m_zoom; ///< A cell's height, where the learner chose it.
    QSize m_cell = {1, 1};
    QPoint m_current;
    QPoint m_lastMouse;
    int m_wheelAngle = 0;
};

} // namespace aula8::assets
