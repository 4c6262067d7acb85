#pragma once

#include "app/machine/debugging/findings.h"
#include "compilers/coach/coach.h"

#include <QObject>

namespace aula8 {

class EditorTabs;
class MachineController;
class MessagesPanel;

/// Shows the last build's messages and the running program's mistakes together, in the list and in the editors.
class RemarkPresenter : public QObject {
    Q_OBJECT

public:
    /// It belongs to `panel`.
    RemarkPresenter(MessagesPanel& panel, EditorTabs& editors, MachineController& controller);

    void takeBuild(const QList<coach::Remark>& remarks);

signals:
    void crashed(const SourceLocation& location);

private:
    void followView();
    void present();

    MessagesPanel& m_panel;
    EditorTabs& m_editors;
    MachineController& m_controller;
    QList<coach::Remark> m_ofBuild;
    QList<coach::Remark> m_ofRun; ///< The latest first.
    bool m_buildFailed = false;
    /// Which run of which program m_ofRun is about.
    std::pair<std::shared_ptr<const DebugInfo>, int> m_run;
};

} // namespace aula8
