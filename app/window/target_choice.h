#pragma once

#include "compilers/support/setup.h"

#include <QComboBox>

namespace aula8 {

/// A list of targets, with their ids as data, that says which are not installed. `chosen` is always among them.
QComboBox* targetChoice(const QStringList& ids, const QString& chosen, const Setup& setup);

/// A list of the machines of `chosen`'s family, with their ids as data. It is hidden where there is only one.
QComboBox* machineChoice(const MachineModel& chosen);

} // namespace aula8
