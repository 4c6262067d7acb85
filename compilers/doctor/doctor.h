#pragma once

#include "compilers/support/setup.h"

#include <QStringList>

#include <stop_token>

namespace aula8 {

/// The state of one target's toolchain, of one ROM, or of confinement.
struct Finding {
    enum class State { Working, Missing, Broken };

    State state = State::Working;
    QString subject;          ///< "zx-sdcc", "ROM zx48"
    QString summary;          ///< What was found, and its version.
    QStringList details = {}; ///< Where it is, the test build, or how to get it.

    QString stateText() const;
};

/// It makes a real build for each target, which takes seconds, so the window calls it on a worker thread.
QList<Finding> examineComputer(const Setup& setup, const std::stop_token& stop = {});

/// "4.2.0". Empty where the toolchain is missing or does not say.
QString toolchainVersion(const QString& targetId, const Setup& setup, const std::stop_token& stop = {});

} // namespace aula8
