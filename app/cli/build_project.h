#pragma once

#include "app/cli/command.h"
#include "compilers/coach/coach.h"

namespace aula8 {

/// `--target T`
QCommandLineOption targetOption();

/// Prints advice to standard error, as a note on the message before it.
void printAdvice(const SourceLocation& location, const std::optional<coach::Advice>& advice);

/// Prints a build's diagnostics and their advice to standard error, and gives the exit status that stands for it.
ExitStatus reportBuild(const BuildRequest& request, const BuildResult& result, const Setup& setup);

struct BuiltProject {
    ExitStatus status = ExitStatus::Failed;
    BuildResult result;
};

/// Builds and reports. Throws Error where the project's files cannot be read.
BuiltProject buildProject(const Project& project, const Setup& setup);

} // namespace aula8
