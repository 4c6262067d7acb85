#pragma once

#include "app/assets/canvas/tools.h"

#include <QObject>

#include <optional>

namespace aula8::assets {

/// A grid under the tools: the stroke in progress, the selection and the clipboard. It knows no widget and no source.
class Sketch : public QObject {
    Q_OBJECT

public:
    /// As it should look now, with the stroke in progress.
    const Grid& grid() const { return m_grid; }
    /// `blank` is what erasing leaves.
    void setGrid(const Grid& grid, int blank);

    const Tool& tool() const { return m_tool; }
    void setTool(const Tool& tool);
    void setValue(int value) { m_value = value; }
    void setFilled(bool filled) { m_isFilled = filled; }
    void setReadOnly(bool readOnly) { m_isReadOnly = readOnly; }

    bool isStroking() const { return m_stroke.has_value(); }
    void begin(QPoint cell, bool erasing);
    void moveTo(QPoint cell);
    void finish();
    /// Drops what has not reached the source yet.
    void abandon();

    /// Null where nothing is selected. The commands below then take the whole grid.
    QRect selection() const { return m_selection; }
    void select(const QRect& area);
    const Grid& clipboard() const { return m_clipboard; }
    void copy();
    void paste(QPoint corner);
    void clear();
    void flip(Qt::Orientation direction);
    void shift(QPoint step);

signals:
    /// Each step of the undo history is one began(), any number of drawn(), and one ended().
    void began();
    void drawn(const aula8::assets::Grid& grid);
    void ended();
    void looksChanged();

private:
    /// A selection on the move keeps what it passes over.
    struct Floating {
        Grid piece;
        Grid beneath;
    };

    QRect area() const { return m_selection.isNull() ? m_grid.rect() : m_selection; }
    Floating& lift();
    Grid landed() const;
    void follow();
    void change(const std::function<Grid()>& result);

    Grid m_grid;
    Grid m_beforeStroke;
    Grid m_clipboard;
    Tool m_tool;
    std::optional<Stroke> m_stroke;
    QRect m_selection;
    std::optional<Floating> m_floating;
    std::optional<QPoint> m_grip; ///< Where in the selection it is being dragged by.
    int m_value = 0;
    int m_blank = 0;
    bool m_isFilled = false;
    bool m_isReadOnly = false;
};

} // namespace aula8::assets
