#pragma once

#include "compilers/build/build.h"
#include "emulator/core/machine.h"

/// Explains common mistakes in plain words. The rules are in resources/coach/rules.toml.
namespace aula8::coach {

/// What went wrong and what is likely to mend it. Code stands between backquotes.
struct Advice {
    QString rule;
    QString english;
    QString spanish;

    const QString& in(const QString& language) const { return language == "es" ? spanish : english; }
    bool operator==(const Advice&) const = default;
};

struct Remark {
    Diagnostic diagnostic;
    std::optional<Advice> advice = {};
};

/// Every message of a build, unchanged and in order, and then warnings of traps that the compiler lets pass.
QList<Remark> review(const BuildRequest& request, const BuildResult& result, const Setup& setup);

std::optional<Advice> adviseOn(const Fault& fault, const MachineDescription& machine);

} // namespace aula8::coach
