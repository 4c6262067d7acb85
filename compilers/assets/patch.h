#pragma once

#include "compilers/debuginfo/debug_info.h"
#include "compilers/project/target.h"
#include "emulator/core/program.h"

namespace aula8::assets {

/// What building `after` would give, where `program` was built from `before` and they differ only in the literals of
/// arrays. Nothing where that is not certain, and then the caller builds. The debug information stays true. The files
/// are as a BuildRequest holds them.
std::optional<Program> patchProgram(const Files& before, const Files& after, const Target& target,
                                    const Program& program, const DebugInfo& debugInfo);

} // namespace aula8::assets
