#include "app/inspectors/memory/memory_map.h"

#include "app/appearance/theme.h"
#include "app/inspectors/common/notes.h"

#include <QMouseEvent>
#include <QPainter>

namespace aula8 {

MemoryMap::MemoryMap()
    : m_titles{tr("Code"), tr("Data"), tr("Stack"), tr("Screen"), tr("Read"), tr("Written"), tr("Run")} {
    setObjectName("memoryMap");
    setAccessibleName(tr("A map of memory"));
    setToolTip(tr("The top four strips show where things lie. The others glow where the processor has just been."));
    setFocusPolicy(Qt::StrongFocus);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
}

void MemoryMap::setCursorAddress(std::uint16_t address) {
    m_cursor = address;
    update();
}

void MemoryMap::setView(const MachineView& view) {
    if (std::exchange(m_pastSerial, view.pastSerial) != view.pastSerial)
        m_levels = {};
    findLayout(view);
    if (view.trace && std::exchange(m_trace, view.trace) != view.trace)
        addHeat(*view.trace);
    update();
}

void MemoryMap::mark(Strip strip, int first, int size) {
    for (int block = first / blockSize; size > 0 && block <= (first + size - 1) / blockSize; ++block)
        m_levels[int(strip)][block % blockCount] = 1;
}

void MemoryMap::findLayout(const MachineView& view) {
    for (const Strip strip : {Strip::Code, Strip::Data, Strip::Screen})
        m_levels[int(strip)] = {};
    // What is in the program and is no variable counts as code, as libraries have no lines.
    mark(Strip::Code, view.program.first, view.program.size);
    for (const Symbol& symbol : view.debugInfo->symbols)
        if (symbol.kind == Symbol::Kind::Variable)
            mark(Strip::Data, symbol.address, std::max(1, symbol.type->size));
    for (int block = 0; block < blockCount; ++block)
        m_levels[int(Strip::Code)][block] *= 1 - m_levels[int(Strip::Data)][block];
    for (const LineRange& line : view.debugInfo->lines)
        mark(Strip::Code, line.address, line.size);
    if (view.screen)
        for (const AddressRange& range : view.screen->ranges())
            mark(Strip::Screen, range.first, range.size);
}

void MemoryMap::addHeat(const FrameTrace& trace) {
    constexpr float fading = 0.94F;
    constexpr float firstTouch = 0.45F;
    constexpr float furtherTouch = 0.01F;
    for (const Strip strip : {Strip::Read, Strip::Written, Strip::Run})
        for (float& level : m_levels[int(strip)])
            level = level < 0.02F ? 0 : level * fading;
    for (const Access& access : trace.accesses) {
        using enum Access::Kind;
        if (access.kind != Read && access.kind != Write && access.kind != Execute)
            continue;
        const Strip strip = access.kind == Read ? Strip::Read : access.kind == Write ? Strip::Written : Strip::Run;
        float& level = m_levels[int(strip)][access.address / blockSize];
        level = std::clamp(level + furtherTouch, firstTouch, 1.0F);
        if (access.kind == Execute)
            mark(Strip::Stack, access.detail, 1);
    }
}

QRectF MemoryMap::rectOf(int strip) const {
    int left = 0;
    for (const QString& title : m_titles)
        left = std::max(left, fontMetrics().horizontalAdvance(title) + 8);
    const int step = std::min(44, (height() - fontMetrics().height()) / stripCount);
    return QRect(left, fontMetrics().height() + strip * step, width() - left - 2, step - 2);
}

void MemoryMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto xOf = [whole = rectOf(0)](int address) { return whole.x() + whole.width() * address / 0x10000; };
    for (int strip = 0; strip < stripCount; ++strip) {
        const QRectF place = rectOf(strip);
        painter.fillRect(place, theme().window);
        painter.setPen(theme().text);
        painter.drawText(QRectF(0, place.y() - 2, place.x(), place.height() + 4), Qt::AlignVCenter, m_titles[strip]);
        QColor colour = strip < int(Strip::Read) ? theme().accent : theme().error;
        for (int block = 0; block < blockCount; ++block) {
            if (m_levels[strip][block] == 0)
                continue;
            colour.setAlphaF(m_levels[strip][block]);
            const double height = place.height() / blocksPerColumn;
            const double x = xOf(block / blocksPerColumn * blocksPerColumn * blockSize);
            painter.fillRect(QRectF(x, place.y() + block % blocksPerColumn * height,
                                    std::max(3.0, xOf(blocksPerColumn * blockSize) - xOf(0)), height),
                             colour);
        }
    }
    const double bottom = rectOf(stripCount - 1).bottom();
    for (int address = 0; address < 0x10000; address += 0x4000) {
        painter.setPen(theme().border);
        painter.drawLine(QLineF(xOf(address), 0, xOf(address), bottom));
        painter.setPen(theme().muted);
        painter.drawText(QPointF(xOf(address) + 3, fontMetrics().ascent()), notes::address(address));
    }
    painter.setPen(QPen(theme().text, 1, hasFocus() ? Qt::SolidLine : Qt::DotLine));
    painter.drawLine(QLineF(xOf(m_cursor), rectOf(0).y(), xOf(m_cursor), bottom));
}

void MemoryMap::mousePressEvent(QMouseEvent* event) {
    for (int strip = 0; strip < stripCount; ++strip) {
        const QRectF place = rectOf(strip);
        if (!place.contains(event->position()))
            continue;
        // The marks are too small to hit exactly, so the nearest one counts.
        const int clicked = static_cast<int>((event->position().x() - place.x()) / place.width() * (blockCount - 1));
        int block = clicked;
        for (int distance = 4 * blocksPerColumn; distance >= 0; --distance)
            for (const int near : {clicked + distance, clicked - distance})
                if (near >= 0 && near < blockCount && m_levels[strip][near] > 0)
                    block = near;
        emit addressChosen(block * blockSize);
    }
}

void MemoryMap::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        emit addressChosen(m_cursor + (event->key() == Qt::Key_Left ? -1 : 1) * blocksPerColumn * blockSize);
    else
        QWidget::keyPressEvent(event);
}

} // namespace aula8
