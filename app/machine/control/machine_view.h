#pragma once

#include "emulator/core/machine.h"

#include <QImage>

namespace aula8 {

/// A copy of what the machine looked like after one frame. It is all that widgets get.
struct MachineView {
    QImage picture; ///< Null where nothing runs.
    int frame = 0;  ///< How many have run.
    bool paused = false;
    bool replaying = false;
    KeySet keys;
    std::optional<Area> spot; ///< What a replay points at, once it has arrived.
    std::optional<Fault> fault;
    QString failure; ///< Why the program could not start.
    Bytes memory;    ///< Empty unless it is watched.
};

} // namespace aula8
