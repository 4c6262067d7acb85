#include "app/cli/build_project.h"

#include "app/support/language.h"

#include <QCoreApplication>

namespace aula8 {

QCommandLineOption targetOption() {
    return {"target",
            QCoreApplication::translate("BuildProject", "Build for this target. A lone source file needs one."), "T"};
}

void printAdvice(const SourceLocation& location, const std::optional<coach::Advice>& advice) {
    if (advice)
        printErrorLine(Diagnostic{Diagnostic::Severity::Note, location, advice->in(currentLanguage())}.toString());
}

ExitStatus reportBuild(const BuildRequest& request, const BuildResult& result, const Setup& setup) {
    for (const auto& [diagnostic, advice] : coach::review(request, result, setup)) {
        printErrorLine(diagnostic.toString());
        printAdvice(diagnostic.location, advice);
    }
    if (result.status == BuildResult::Status::CannotBuild)
        return ExitStatus::WrongCall;
    return result.succeeded() ? ExitStatus::Done : ExitStatus::Failed;
}

BuiltProject buildProject(const Project& project, const Setup& setup) {
    const BuildRequest request = BuildRequest::of(project);
    BuildResult result = build(request, setup);
    const ExitStatus status = reportBuild(request, result, setup);
    return {status, std::move(result)};
}

} // namespace aula8
