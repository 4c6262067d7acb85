#include "app/cli/build_project.h"

#include <QCoreApplication>

namespace aula8 {

QCommandLineOption targetOption() {
    return {"target",
            QCoreApplication::translate("BuildProject", "Build for this target. A lone source file needs one."), "T"};
}

ExitStatus reportBuild(const BuildResult& result) {
    for (const Diagnostic& diagnostic : result.diagnostics)
        printErrorLine(diagnostic.toString());
    if (result.status == BuildResult::Status::CannotBuild)
        return ExitStatus::WrongCall;
    return result.succeeded() ? ExitStatus::Done : ExitStatus::Failed;
}

BuiltProject buildProject(const Project& project, const Setup& setup) {
    BuildResult result = build(BuildRequest::of(project), setup);
    const ExitStatus status = reportBuild(result);
    return {status, std::move(result)};
}

} // namespace aula8
