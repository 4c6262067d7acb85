#pragma once

#include "app/machine/control/machine_controller.h"
#include "compilers/debuginfo/place.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

namespace aula8 {

/// A number over the recorded time. A click, a drag or an arrow key moves the machine there.
class ValuePlot : public QWidget {
    Q_OBJECT

public:
    explicit ValuePlot(MachineController& controller);

    /// With no place, it shows `title` alone.
    void setSubject(const QString& title, const std::optional<Place>& place);
    /// By frame.
    const std::map<int, double>& samples() const { return m_samples; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Request {
        int first;
        int count;
    };

    void startAfresh();
    void askForSamples();
    void takeSamples();
    void paintCurve(QPainter& painter) const;
    QRectF graphArea() const;
    double xOf(int frame) const;

    MachineController& m_controller;
    QString m_title;
    std::optional<Place> m_place;
    std::map<int, double> m_samples;
    int m_stride = 1;
    int m_pastSerial = -1;
    std::optional<Request> m_asked; ///< Until it is answered.
    QFutureWatcher<std::vector<Bytes>> m_answer;
    QTimer m_timer;
};

} // namespace aula8
