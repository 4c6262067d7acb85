#pragma once

#include "compilers/support/setup.h"

#include <QComboBox>

namespace aula8 {

/// A list of targets, with their ids as data, that says which are not installed. `chosen` is always among them.
QComboBox* targetChoice(const QStringList& ids, const QString& chosen, const Setup& setup);

} // namespace aula8
