#pragma once

#include "app/machine/control/machine_controller.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace aula8 {

/// A scrubber over the recorded past. It shows only for programs that have one.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(MachineController& controller);

private:
    void followView();

    MachineController& m_controller;
    QSlider* m_slider;
    QLabel* m_frame;
};

} // namespace aula8
