#pragma once

#include "app/inspectors/beam/beam_story.h"

#include <QImage>
#include <QWidget>

namespace aula8 {

/// A frame as the beam travels it, left to right and then down, with a mark where it was at each event.
class BeamChart : public QWidget {
    Q_OBJECT

public:
    struct Frame {
        std::shared_ptr<const FrameTrace> trace;
        BeamTiming timing;
        QImage paper;
        QList<DrawingBurst> bursts;
    };

    BeamChart();

    const Frame& frame() const { return m_frame; }
    void setFrame(Frame frame);

signals:
    /// The write whose mark was clicked.
    void writeChosen(const ScreenWrite& write);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QTransform beamToWidget() const;
    QPointF pointAt(int cycle) const;
    void paintWork(QPainter& painter) const;
    void paintWrites(QPainter& painter) const;
    void paintKey(QPainter& painter) const;

    Frame m_frame;
};

} // namespace aula8
