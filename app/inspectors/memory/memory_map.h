#pragma once

#include "app/machine/control/machine_view.h"

#include <QWidget>

namespace aula8 {

/// The whole 64K from left to right: strips for where things lie, and strips that glow where the CPU is busy.
class MemoryMap : public QWidget {
    Q_OBJECT

public:
    enum class Strip { Code, Data, Stack, Screen, Read, Written, Run };

    MemoryMap();

    /// It needs the CPU and a trace.
    void setView(const MachineView& view);
    void setCursorAddress(std::uint16_t address);
    /// From 0 to 1, for the block that holds the address.
    float level(Strip strip, std::uint16_t address) const { return m_levels[int(strip)][address / blockSize]; }

signals:
    void addressChosen(std::uint16_t address);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr int stripCount = 7;
    static constexpr int blockSize = 64;
    static constexpr int blocksPerColumn = 4;
    static constexpr int blockCount = 0x10000 / blockSize;

    QRectF rectOf(int strip) const;
    void mark(Strip strip, int first, int size);
    void findLayout(const MachineView& view);
    void addHeat(const FrameTrace& trace);

    QStringList m_titles;
    std::array<std::array<float, blockCount>, stripCount> m_levels{};
    std::shared_ptr<const FrameTrace> m_trace;
    int m_pastSerial = 0;
    std::uint16_t m_cursor = 0;
};

} // namespace aula8
