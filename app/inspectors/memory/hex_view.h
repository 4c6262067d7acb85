#pragma once

#include "app/inspectors/memory/text_encoding.h"
#include "emulator/core/bytes.h"

#include <QAbstractScrollArea>
#include <QMultiMap>

namespace aula8 {

/// 64K of memory, eight bytes a row, with the symbols that start in each row and the bytes that have just changed.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    HexView();

    /// `frame` tells how old a change is. One that is earlier than the last starts afresh.
    void setMemory(const Bytes& memory, int frame);
    /// By address.
    void setNames(const QMultiMap<int, QString>& names);
    void setEncoding(TextEncoding encoding);

    /// Puts the cursor on `address`, shades `size` bytes from there, and scrolls them to the top.
    void select(std::uint16_t address, int size);
    std::uint16_t cursorAddress() const { return m_cursor; }
    bool hasJustChanged(std::uint16_t address) const;

signals:
    void cursorMoved();
    /// After two hex digits.
    void byteTyped(std::uint16_t address, std::uint8_t value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF cell(int row, double column, double columns) const;
    QRectF byteCell(int address) const;
    void paintRow(QPainter& painter, int row) const;
    void typeDigit(int digit);
    void moveCursor(int address);

    Bytes m_memory;
    std::vector<int> m_changedInFrame;
    int m_frame = 0;
    QMultiMap<int, QString> m_names;
    TextEncoding m_encoding = TextEncoding::Ascii;
    std::optional<int> m_firstDigit;
    std::uint16_t m_cursor = 0;
    int m_shadedFrom = 0;
    int m_shadedSize = 0;
};

} // namespace aula8
