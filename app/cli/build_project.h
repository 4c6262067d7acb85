#pragma once

#include "app/cli/command.h"
#include "compilers/build/build.h"

namespace aula8 {

/// `--target T`
QCommandLineOption targetOption();

/// Prints a build's diagnostics to standard error, and gives the exit status that stands for it.
ExitStatus reportBuild(const BuildResult& result);

struct BuiltProject {
    ExitStatus status = ExitStatus::Failed;
    BuildResult result;
};

/// Builds and reports. Throws Error where the project's files cannot be read.
BuiltProject buildProject(const Project& project, const Setup& setup);

} // namespace aula8
