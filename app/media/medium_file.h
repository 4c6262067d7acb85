#pragma once

#include "compilers/support/setup.h"

#include <QList>

namespace aula8 {

/// The machines that load files with this path's ending. None for a source or a project.
QList<const MachineModel*> modelsThatLoad(const QString& path);

struct LoadedMedium {
    Medium medium;
    const MachineModel* model = nullptr;
    std::shared_ptr<Machine> machine; ///< At frame 0.
};

/// Several machines share an ending, and only the contents tell whose file it is. Throws Error where none takes it.
LoadedMedium loadIntoFirstThatTakesIt(const QList<const MachineModel*>& models, const QString& path,
                                      const Setup& setup);

} // namespace aula8
