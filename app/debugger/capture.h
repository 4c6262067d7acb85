#pragma once

#include "app/machine/control/machine_controller.h"

class QWidget;

namespace aula8 {

constexpr int animationSeconds = 10;

/// The screen as it is now, as a PNG. Throws Error.
void savePicture(const MachineController& controller, const QString& path);

/// A GIF of the seconds that led to the present frame. It returns at once; `parent` shows the progress, and any
/// failure.
void saveAnimation(MachineController& controller, const QString& path, QWidget* parent);

} // namespace aula8
