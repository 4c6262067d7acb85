#include "app/debugger/timeline.h"

#include "app/appearance/widgets.h"

#include <QSlider>

namespace aula8 {

/// While the program runs the handle stays at the end, so there is little to redraw.
constexpr int framesBetweenRedraws = 10;

Timeline::Timeline(MachineController& controller)
    : m_controller(controller), m_slider(new QSlider(Qt::Horizontal)), m_frame(withRole(plainLabel(), "muted")) {
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Rewind"));
    m_slider->setToolTip(tr("Drag to go back in time. The arrow keys move by one frame."));
    m_slider->setPageStep(50);
    m_frame->setObjectName("frame");
    m_frame->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_frame->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Frame %1").arg(88888)));
    QHBoxLayout* layout = row({m_slider, m_frame});
    layout->setContentsMargins(4, 0, 4, 0);
    setLayout(layout);
    hide();

    connect(m_slider, &QSlider::sliderPressed, this, [this] { m_controller.setPaused(true); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int frame) { m_controller.seek({frame, 0}); });
    connect(&controller, &MachineController::machineChanged, this, [this] { setVisible(m_controller.canDebug()); });
    connect(&controller, &MachineController::viewChanged, this, &Timeline::followView);
}

void Timeline::followView() {
    const MachineView& view = m_controller.view();
    if (!view.paused && std::abs(view.frame - m_slider->value()) < framesBetweenRedraws)
        return;
    m_frame->setText(tr("Frame %1").arg(view.frame));
    if (m_slider->isSliderDown())
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(view.firstFrame, view.lastFrame);
    m_slider->setValue(view.frame);
}

} // namespace aula8
