#pragma once

#include "compilers/build/build.h"

namespace aula8 {

/// Why a build did not succeed, as "file:line: error: text".
inline QString firstError(const BuildResult& built) {
    const auto error = std::ranges::find(built.diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity);
    return error == built.diagnostics.end() ? QString() : error->toString();
}

} // namespace aula8
