#include "app/assets/canvas/canvas.h"

#include "app/appearance/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace aula8::assets {
namespace {

constexpr int canvasMargin = 6;
constexpr int noteGap = 10;
constexpr int largestCell = 48;
constexpr int smallestRuledCell = 6;

/// Black and white together show on any colour.
void outline(QPainter& painter, const QRect& box, Qt::PenStyle style) {
    painter.setPen(QPen(Qt::white, 1));
    painter.drawRect(box.adjusted(0, 0, -1, -1));
    painter.setPen(QPen(Qt::black, 1, style));
    painter.drawRect(style == Qt::SolidLine ? box.adjusted(-1, -1, 0, 0) : box.adjusted(0, 0, -1, -1));
}

QPoint stepOfArrow(int key) {
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

bool isDrawingKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Space || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

Canvas::Canvas(Sketch& sketch, const Surface& surface) : m_sketch(sketch), m_surface(surface), m_noteFont(codeFont()) {
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(tr("The arrow keys move, and Space draws."));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
    m_noteFont.setStyleStrategy(QFont::PreferNoShaping);
    connect(&sketch, &Sketch::looksChanged, this, [this] {
        m_rowNotes = m_surface.rowNotes(m_sketch.grid());
        if (!m_sketch.grid().rect().contains(m_current))
            m_current = {};
        arrange();
    });
}

int Canvas::notesWidth() const {
    if (m_notes == Notes::None || m_rowNotes.isEmpty())
        return 0;
    const QFontMetrics metrics(m_noteFont);
    const int bits = m_notes == Notes::BitsAndBytes ? noteGap + metrics.horizontalAdvance(m_rowNotes[0].bits) : 0;
    return bits + noteGap + metrics.horizontalAdvance(m_rowNotes[0].bytes);
}

QSize Canvas::contentSize() const {
    return pixelsOf(m_sketch.grid().rect(), m_cell).size() + QSize(notesWidth() + 2 * canvasMargin, 2 * canvasMargin);
}

void Canvas::arrange() {
    if (m_sketch.grid().cells.isEmpty())
        return;
    const auto setCellHeight = [this](int height) {
        m_cell = {std::max(1, qRound(height * m_surface.cellAspect())), height};
    };
    const auto fitsIn = [](QSize inner, QSize outer) { return inner.boundedTo(outer) == inner; };
    // The fullest notes that leave the rows tall enough to hold them.
    for (const auto& [notes, textHeight, leastRowHeight] : {std::tuple(Notes::BitsAndBytes, 14, 26),
                                                            {Notes::BitsAndBytes, 11, 11},
                                                            {Notes::Bytes, 11, 11},
                                                            {Notes::None, 11, 1}}) {
        m_notes = notes;
        m_noteFont.setPixelSize(textHeight);
        setCellHeight(m_zoom.value_or(largestCell));
        const QSize room = size() - QSize(notesWidth() + 2 * canvasMargin, 2 * canvasMargin);
        while (!m_zoom && m_cell.height() > 1 && !fitsIn(pixelsOf(m_sketch.grid().rect(), m_cell).size(), room))
            setCellHeight(m_cell.height() - 1);
        if (m_cell.height() >= leastRowHeight)
            break;
    }

    const QSize hidden = fitsIn(contentSize(), size()) ? QSize(0, 0) : contentSize() - viewport()->size();
    for (const auto& [bar, range, page] : {std::tuple(horizontalScrollBar(), hidden.width(), viewport()->width()),
                                           {verticalScrollBar(), hidden.height(), viewport()->height()}}) {
        bar->setRange(0, std::max(0, range));
        bar->setPageStep(page);
        bar->setSingleStep(20);
    }
    viewport()->update();
}

QPoint Canvas::origin() const {
    const QSize spare = (viewport()->size() - contentSize()).expandedTo({0, 0});
    return {canvasMargin + spare.width() / 2 - horizontalScrollBar()->value(),
            canvasMargin + spare.height() / 2 - verticalScrollBar()->value()};
}

QPoint Canvas::cellAt(QPointF position) const {
    const QPointF offset = position - origin();
    return {qFloor(offset.x() / m_cell.width()), qFloor(offset.y() / m_cell.height())};
}

void Canvas::scrollBy(QPoint distance) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + distance.y());
}

void Canvas::zoomBy(int steps) {
    const QPoint before = cellRect(m_current).center();
    m_zoom = std::clamp(m_cell.height() + steps * std::max(1, m_cell.height() / 4), 1, largestCell);
    arrange();
    scrollBy(cellRect(m_current).center() - before);
}

void Canvas::zoomToFit() {
    m_zoom.reset();
    arrange();
}

void Canvas::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    const QRect window = viewport()->rect();
    painter.fillRect(window, theme().window);
    const Grid& grid = m_sketch.grid();
    const QRect area = QRect(cellAt(window.topLeft()), cellAt(window.bottomRight())) & grid.rect();

    painter.save();
    painter.translate(origin());
    if (!area.isEmpty()) {
        m_surface.paintCells(painter, grid, area, m_cell);
        paintLines(painter, area);
        if (!m_sketch.selection().isNull())
            outline(painter, pixelsOf(m_sketch.selection(), m_cell), Qt::DashLine);
        if (hasFocus() || underMouse())
            outline(painter, pixelsOf({m_current, m_current}, m_cell), Qt::SolidLine);
    }
    paintNotes(painter, QRect(cellAt(window.topLeft()), cellAt(window.bottomRight())));
    painter.restore();
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.drawRect(window.adjusted(0, 0, -1, -1));
    }
}

void Canvas::paintLines(QPainter& painter, const QRect& area) const {
    const QRect box = pixelsOf(area, m_cell);
    const auto grey = [](bool strong) { return QColor(128, 128, 128, strong ? 190 : 70); };
    if (std::min(m_cell.width(), m_cell.height()) >= smallestRuledCell) {
        for (int x = area.left(); x <= area.right(); ++x)
            painter.fillRect(x * m_cell.width(), box.top(), 1, box.height(), grey(x % m_surface.block().width() == 0));
        for (int y = area.top(); y <= area.bottom(); ++y)
            painter.fillRect(box.left(), y * m_cell.height(), box.width(), 1,
                             grey(y % m_surface.block().height() == 0));
    }
    painter.setPen(grey(true));
    painter.drawRect(pixelsOf(m_sketch.grid().rect(), m_cell));
}

void Canvas::paintNotes(QPainter& painter, const QRect& area) const {
    if (notesWidth() == 0)
        return;
    painter.setFont(m_noteFont);
    for (int y = std::max(0, area.top()); y <= area.bottom() && y < m_rowNotes.size(); ++y) {
        const QRect box(m_sketch.grid().size.width() * m_cell.width() + noteGap, y * m_cell.height(),
                        notesWidth() - noteGap + 1, m_cell.height());
        if (y == m_current.y())
            painter.fillRect(box.adjusted(-noteGap / 2, 0, noteGap / 2, 0), theme().accentTint);
        const auto write = [&](const QString& text, const QColor& colour, Qt::Alignment side) {
            painter.setPen(colour);
            painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip | side, text);
        };
        write(m_rowNotes[y].bytes, theme().number, Qt::AlignRight);
        if (m_notes != Notes::BitsAndBytes)
            continue;
        // Bold ones let the drawing show through its bits.
        write(QString(m_rowNotes[y].bits).replace('1', ' '), theme().muted, Qt::AlignLeft);
        QFont bold = m_noteFont;
        bold.setBold(true);
        painter.setFont(bold);
        write(QString(m_rowNotes[y].bits).replace('0', ' '), theme().text, Qt::AlignLeft);
        painter.setFont(m_noteFont);
    }
}

void Canvas::resizeEvent(QResizeEvent*) {
    arrange();
}

void Canvas::goTo(QPoint cell) {
    m_sketch.moveTo(cell);
    if (m_sketch.grid().rect().contains(cell) && std::exchange(m_current, cell) != cell) {
        viewport()->update();
        emit currentCellChanged();
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    m_lastMouse = event->pos();
    goTo(cellAt(event->position()));
    if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
        m_sketch.begin(cellAt(event->position()), event->button() == Qt::RightButton);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::MiddleButton)
        scrollBy(std::exchange(m_lastMouse, event->pos()) - event->pos());
    else if (event->buttons() || !m_sketch.isStroking()) // A stroke that the keys began is theirs.
        goTo(cellAt(event->position()));
}

void Canvas::mouseReleaseEvent(QMouseEvent*) {
    m_sketch.finish();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (!(event->modifiers() & Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep)
        zoomBy(steps);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

bool Canvas::event(QEvent* event) {
    // No command, least of all Undo, may run in the middle of a stroke.
    if (event->type() == QEvent::ShortcutOverride && m_sketch.isStroking()) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (const QPoint step = stepOfArrow(event->key()); !step.isNull()) {
        if (m_sketch.grid().rect().contains(m_current + step))
            goTo(m_current + step);
        const QRect box = cellRect(m_current).marginsAdded({canvasMargin, canvasMargin, canvasMargin, canvasMargin});
        const QRect window = viewport()->rect();
        scrollBy({std::min(0, box.left()) + std::max(0, box.right() - window.right()),
                  std::min(0, box.top()) + std::max(0, box.bottom() - window.bottom())});
    } else if (isDrawingKey(*event)) {
        if (event->isAutoRepeat())
            return;
        if (m_sketch.isStroking())
            m_sketch.finish();
        else
            m_sketch.begin(m_current, event->modifiers() & Qt::ShiftModifier);
    } else if (event->key() == Qt::Key_Escape && (m_sketch.isStroking() || !m_sketch.selection().isNull())) {
        m_sketch.abandon();
        m_sketch.select({});
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (isDrawingKey(*event) && !event->isAutoRepeat() && m_sketch.tool().kind == Tool::Kind::Freehand)
        m_sketch.finish();
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    m_sketch.abandon();
    viewport()->update();
    QAbstractScrollArea::focusOutEvent(event);
}

} // namespace aula8::assets
