#include "app/assets/canvas/sketch.h"

namespace aula8::assets {

void Sketch::setGrid(const Grid& grid, int blank) {
    if (grid.size != m_grid.size)
        m_selection = {};
    if (grid != m_grid)
        m_floating.reset();
    m_grid = grid;
    m_blank = blank;
    emit looksChanged();
}

void Sketch::setTool(const Tool& tool) {
    abandon();
    m_tool = tool;
    if (tool.kind != Tool::Kind::Select)
        select({});
}

void Sketch::begin(QPoint cell, bool erasing) {
    if (m_stroke || m_grid.cells.isEmpty())
        return;
    if (m_tool.kind == Tool::Kind::Choose) {
        if (Grid unchanged = m_grid; unchanged.rect().contains(cell))
            m_tool.apply(unchanged, {{cell}});
        return;
    }
    if (m_isReadOnly && m_tool.kind != Tool::Kind::Select)
        return;

    emit began();
    m_beforeStroke = m_grid;
    m_stroke = Stroke{{cell}, erasing || m_tool.erases ? m_blank : m_value, m_isFilled};
    m_grip.reset();
    if (m_tool.kind == Tool::Kind::Select && m_selection.contains(cell) && !m_isReadOnly) {
        lift();
        m_grip = cell - m_selection.topLeft();
    } else {
        select({});
    }
    follow();
}

void Sketch::moveTo(QPoint cell) {
    if (!m_stroke || cell == m_stroke->path.last())
        return;
    m_stroke->path << cell;
    follow();
}

void Sketch::follow() {
    if (m_grip) {
        m_selection.moveTo(m_stroke->path.last() - *m_grip);
        m_grid = landed();
    } else if (m_tool.kind == Tool::Kind::Select) {
        m_selection = m_stroke->path.size() > 1 ? m_stroke->bounds() & m_grid.rect() : QRect();
    } else {
        m_grid = m_beforeStroke;
        m_tool.apply(m_grid, *m_stroke);
    }
    emit looksChanged();
    if (m_tool.kind == Tool::Kind::Freehand)
        emit drawn(m_grid);
}

void Sketch::finish() {
    if (m_stroke && m_tool.kind != Tool::Kind::Freehand && m_grid != m_beforeStroke)
        emit drawn(m_grid);
    if (std::exchange(m_stroke, std::nullopt))
        emit ended();
}

void Sketch::abandon() {
    if (!std::exchange(m_stroke, std::nullopt))
        return;
    m_grid = m_beforeStroke;
    select({});
    emit ended();
}

void Sketch::select(const QRect& area) {
    m_selection = area;
    m_floating.reset();
    emit looksChanged();
}

Sketch::Floating& Sketch::lift() {
    if (!m_floating) {
        m_selection &= m_grid.rect();
        m_floating = {m_grid.copy(m_selection), m_grid};
        m_floating->beneath.fill(m_selection, m_blank);
    }
    return *m_floating;
}

Grid Sketch::landed() const {
    Grid grid = m_floating->beneath;
    grid.paste(m_floating->piece, m_selection.topLeft());
    return grid;
}

void Sketch::change(const std::function<Grid()>& result) {
    if (m_isReadOnly || m_stroke)
        return;
    emit began();
    m_grid = result();
    emit drawn(m_grid);
    emit ended();
}

void Sketch::copy() {
    m_clipboard = m_grid.copy(area());
}

void Sketch::paste(QPoint corner) {
    if (m_clipboard.cells.isEmpty())
        return;
    change([&] {
        const QSize room = (m_grid.size - m_clipboard.size).expandedTo({0, 0});
        m_selection = {QPoint(std::min(corner.x(), room.width()), std::min(corner.y(), room.height())),
                       m_clipboard.size};
        m_floating = {m_clipboard, m_grid};
        return landed();
    });
}

void Sketch::clear() {
    change([&] {
        Grid grid = m_grid;
        grid.fill(area(), m_blank);
        m_floating.reset();
        return grid;
    });
}

void Sketch::flip(Qt::Orientation direction) {
    change([&] {
        if (m_selection.isNull())
            return m_grid.flipped(direction);
        Floating& floating = lift();
        floating.piece = floating.piece.flipped(direction);
        return landed();
    });
}

void Sketch::shift(QPoint step) {
    change([&] {
        if (m_selection.isNull())
            return m_grid.shifted(step);
        lift();
        m_selection.translate(step);
        return landed();
    });
}

} // namespace aula8::assets
