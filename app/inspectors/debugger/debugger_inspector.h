#pragma once

#include "app/inspectors/inspector.h"

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace aula8 {

class Debugger;

/// Why and where the program has stopped: the calls that led there, the machine code and the registers.
class DebuggerInspector : public Inspector {
    Q_OBJECT

public:
    DebuggerInspector(InspectorContext& context, Debugger& debugger);

    bool applies() const override { return controller().canDebug(); }
    /// "watch/EXPRESSION" stops at its writes.
    void reveal(const QString& subject) override;

protected:
    void watch(bool watching) override;
    void refresh() override;

private:
    QWidget* makeWritesPage();
    void actOnVariable(void (Debugger::*act)(const QString&));
    QString describeStop() const;
    void showCalls();
    void showMachineCode();
    void showRegisters();
    void showWatched();

    Debugger& m_debugger;
    QLabel* m_status;
    QListWidget* m_calls;
    QListWidget* m_code;
    QLabel* m_registers;
    QLineEdit* m_variable;
    QLabel* m_problem;
    QListWidget* m_watched;
    bool m_shownRunning = false;
};

} // namespace aula8
