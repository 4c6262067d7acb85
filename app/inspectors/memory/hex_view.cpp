#include "app/inspectors/memory/hex_view.h"

#include "app/appearance/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace aula8 {
namespace {

constexpr int bytesPerRow = 8;
constexpr int hexRowCount = 0x10000 / bytesPerRow;
constexpr int framesThatAChangeShows = 25;
constexpr int neverChanged = -framesThatAChangeShows;

// In character widths.
constexpr double firstByteColumn = 5;
constexpr double columnsPerByte = 2.8;
constexpr double textColumn = firstByteColumn + bytesPerRow * columnsPerByte + 0.8;
constexpr double namesColumn = textColumn + bytesPerRow + 1;

QString upperHex(int value, int digits) {
    return QString::number(value, 16).toUpper().rightJustified(digits, '0');
}

} // namespace

HexView::HexView() {
    setObjectName("hexView");
    setAccessibleName(tr("Memory"));
    setFrameShape(QFrame::NoFrame);
    QFont small = codeFont();
    small.setPointSizeF(small.pointSizeF() - 0.75);
    setFont(small);
}

void HexView::setMemory(const Bytes& memory, int frame) {
    if (frame < m_frame || memory.size() != m_memory.size())
        m_changedInFrame.assign(memory.size(), neverChanged);
    else
        for (std::size_t address = 0; address < memory.size(); ++address)
            m_changedInFrame[address] = memory[address] != m_memory[address] ? frame : m_changedInFrame[address];
    m_memory = memory;
    m_frame = frame;
    viewport()->update();
}

bool HexView::hasJustChanged(std::uint16_t address) const {
    return address < m_changedInFrame.size() && m_frame - m_changedInFrame[address] < framesThatAChangeShows;
}

void HexView::setNames(const QMultiMap<int, QString>& names) {
    m_names = names;
    viewport()->update();
}

void HexView::setEncoding(TextEncoding encoding) {
    m_encoding = encoding;
    viewport()->update();
}

void HexView::select(std::uint16_t address, int size) {
    m_shadedFrom = address;
    m_shadedSize = size;
    moveCursor(address);
    verticalScrollBar()->setValue(address / bytesPerRow);
}

QRectF HexView::cell(int row, double column, double columns) const {
    const double width = QFontMetricsF(font()).horizontalAdvance('0');
    const int height = fontMetrics().height() + 3;
    return {4 + column * width, 1.0 * (row - verticalScrollBar()->value()) * height, columns * width, 1.0 * height};
}

QRectF HexView::byteCell(int address) const {
    return cell(address / bytesPerRow, firstByteColumn + address % bytesPerRow * columnsPerByte, columnsPerByte);
}

void HexView::paintEvent(QPaintEvent* /*event*/) {
    if (m_memory.empty())
        return;
    QPainter painter(viewport());
    const int first = verticalScrollBar()->value();
    for (int row = first; row <= std::min(first + verticalScrollBar()->pageStep(), hexRowCount - 1); ++row)
        paintRow(painter, row);
}

void HexView::paintRow(QPainter& painter, int row) const {
    QString text;
    QStringList names;
    for (int address = row * bytesPerRow; address < (row + 1) * bytesPerRow; ++address) {
        const std::uint8_t value = m_memory[address];
        const QRectF place = byteCell(address);
        const bool changed = hasJustChanged(address);
        if (address >= m_shadedFrom && address < m_shadedFrom + m_shadedSize)
            painter.fillRect(place, theme().accentTint);
        // An underline as well as a colour marks a change, and a bar marks where a symbol starts.
        if (changed)
            painter.fillRect(place.adjusted(2, place.height() - 2, -2, 0), theme().error);
        if (m_names.contains(address))
            painter.fillRect(place.adjusted(0, 2, 2 - place.width(), -2), theme().accent);
        painter.setPen(changed ? theme().error : value == 0 ? theme().muted : theme().text);
        const bool isHalfTyped = address == m_cursor && m_firstDigit;
        painter.drawText(place, Qt::AlignCenter, isHalfTyped ? upperHex(*m_firstDigit, 1) + '_' : upperHex(value, 2));
        if (address == m_cursor)
            painter.drawRect(place.toRect().adjusted(0, 0, -1, -1));
        text += characterOf(value, m_encoding);
        names << m_names.values(address);
    }

    painter.setPen(theme().muted);
    painter.drawText(cell(row, 0, firstByteColumn), Qt::AlignVCenter, upperHex(row * bytesPerRow, 4));
    painter.drawText(cell(row, textColumn, bytesPerRow + 1), Qt::AlignVCenter, text);
    QRectF rest = cell(row, namesColumn, 0);
    rest.setRight(viewport()->width());
    painter.setPen(theme().accent);
    painter.drawText(rest, Qt::AlignVCenter, fontMetrics().elidedText(names.join(' '), Qt::ElideRight, rest.width()));
}

void HexView::resizeEvent(QResizeEvent* /*event*/) {
    const int rows = std::max<int>(1, viewport()->height() / cell(0, 0, 0).height());
    verticalScrollBar()->setPageStep(rows);
    verticalScrollBar()->setRange(0, hexRowCount - rows);
}

void HexView::mousePressEvent(QMouseEvent* event) {
    const int first = verticalScrollBar()->value() * bytesPerRow;
    for (int address = first; byteCell(address).top() < viewport()->height(); ++address)
        if (byteCell(address).contains(event->position())) {
            moveCursor(address);
            return;
        }
}

void HexView::keyPressEvent(QKeyEvent* event) {
    const int page = verticalScrollBar()->pageStep() * bytesPerRow;
    const QHash<int, int> steps = {{Qt::Key_Left, -1},          {Qt::Key_Right, 1},      {Qt::Key_Up, -bytesPerRow},
                                   {Qt::Key_Down, bytesPerRow}, {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page}};
    bool isDigit = false;
    const int digit = event->text().toInt(&isDigit, 16);
    if (steps.contains(event->key()))
        moveCursor(m_cursor + steps[event->key()]);
    else if (isDigit)
        typeDigit(digit);
    else if (m_firstDigit && (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Backspace))
        moveCursor(m_cursor);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void HexView::typeDigit(int digit) {
    if (m_firstDigit) {
        const std::uint16_t address = m_cursor;
        const int value = *m_firstDigit * 16 + digit;
        moveCursor(m_cursor + 1);
        emit byteTyped(address, value);
    } else {
        m_firstDigit = digit;
        viewport()->update();
    }
}

void HexView::moveCursor(int address) {
    m_firstDigit.reset();
    m_cursor = std::clamp(address, 0, 0xffff);
    QScrollBar& bar = *verticalScrollBar();
    const int row = m_cursor / bytesPerRow;
    bar.setValue(std::clamp(bar.value(), row - bar.pageStep() + 1, row));
    viewport()->update();
    emit cursorMoved();
}

} // namespace aula8
