#include "app/session/remark_presenter.h"

#include "app/editor/editor_tabs.h"
#include "app/machine/control/machine_controller.h"
#include "app/session/messages_panel.h"
#include "compilers/support/error.h"

namespace aula8 {

RemarkPresenter::RemarkPresenter(MessagesPanel& panel, EditorTabs& editors, MachineController& controller)
    : QObject(&panel), m_panel(panel), m_editors(editors), m_controller(controller) {
    connect(&controller, &MachineController::viewChanged, this, &RemarkPresenter::followView);
}

void RemarkPresenter::takeBuild(const QList<coach::Remark>& remarks) {
    m_ofBuild = remarks;
    m_buildFailed = std::ranges::any_of(
        remarks, [](const coach::Remark& remark) { return remark.diagnostic.severity == Diagnostic::Severity::Error; });
    present();
}

void RemarkPresenter::followView() {
    const MachineView& view = m_controller.view();
    const std::pair run(view.debugInfo, view.pastSerial);
    const bool isSameRun = std::exchange(m_run, run) == run;
    // A crash stays on the list while the learner rewinds to look for its cause.
    if (isSameRun ? view.mistakes.size() <= m_ofRun.size() : view.mistakes.isEmpty() && m_ofRun.isEmpty())
        return;

    m_ofRun.clear();
    for (const Mistake& mistake : view.mistakes)
        m_ofRun.prepend({{mistake.fatal ? Diagnostic::Severity::Error : Diagnostic::Severity::Warning, mistake.location,
                          translated(mistake.fault.message)},
                         coach::adviseOn(mistake.fault, *m_controller.description())});
    if (m_buildFailed)
        return;
    present();
    if (!view.mistakes.isEmpty() && view.mistakes.last().fatal)
        emit crashed(view.mistakes.last().location);
}

void RemarkPresenter::present() {
    // After a failed build, the program that runs is an older one, whose lines are not the editor's.
    const QList<coach::Remark> remarks = m_buildFailed ? m_ofBuild : m_ofRun + m_ofBuild;
    QList<Diagnostic> diagnostics;
    for (const coach::Remark& remark : remarks)
        diagnostics << remark.diagnostic;
    m_editors.showDiagnostics(diagnostics);
    m_panel.showRemarks(remarks);
}

} // namespace aula8
