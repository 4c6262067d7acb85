#pragma once

#include "compilers/coach/finders.h"

namespace aula8::coach {

/// Code that builds, and cannot do what its author meant.
struct Trap {
    QString rule;
    SourceLocation location;
    QString warning;
    Values values = {};
};

/// For a build that succeeded. It does not need the rules.
QList<Trap> findTraps(Evidence& evidence);

} // namespace aula8::coach
