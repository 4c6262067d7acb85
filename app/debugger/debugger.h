#pragma once

#include "app/machine/control/machine_controller.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

class QAction;

namespace aula8 {

class DebugMargin;
class EditorTabs;

/// The Debug menu's commands and the breakpoints. It keeps the code in step with where the program has stopped.
class Debugger : public QObject {
    Q_OBJECT

public:
    /// A variable whose every write stops the program.
    struct WatchedVariable {
        QString expression;
        AddressRange range;
    };

    Debugger(MachineController& controller, QWidget& window);

    /// Call it before the editors get their first tab.
    void attach(EditorTabs& editors);
    /// Call it for each build that succeeds, before its program plays.
    void takeBuild(const DebugInfo& info);
    /// Whether a changed program should be replayed to the present frame, and not started afresh.
    bool wantsReplay() const;

    /// Scrolls a line into view, unless the learner is typing.
    void showLine(const SourceLocation& location);

    QList<QAction*> actions() const { return m_actions; }
    QAction* action(const QString& name) const { return findChild<QAction*>(name); }

    /// These two throw Error for an expression that names no place in memory.
    void toggleWatch(const QString& expression);
    void runBackToChange(const QString& expression);
    const QList<WatchedVariable>& watched() const { return m_watched; }

    void toggleAddress(std::uint16_t address);
    const QList<std::uint16_t>& addresses() const { return m_addresses; }

signals:
    void breakpointsChanged();
    /// A breakpoint or a step by line or instruction has stopped the program.
    void stopped();

private:
    void addStepActions();
    void addBreakpointActions();
    QAction* add(QAction* action, const std::function<void()>& act);
    DebugMargin* currentMargin() const;
    void toggleBreakpoint(DebugMargin& margin, int line);
    void editCondition(DebugMargin& margin, int line);
    int lineWithCode(const DebugMargin& margin, int line) const;
    AddressRange rangeOf(const QString& expression) const;
    void sendBreakpoints();
    void followView();
    void showCycles();

    MachineController& m_controller;
    QWidget& m_window;
    EditorTabs* m_editors = nullptr;
    QList<DebugMargin*> m_margins;
    QList<QAction*> m_actions;
    DebugInfo m_debugInfo;
    QList<WatchedVariable> m_watched;
    QList<std::uint16_t> m_addresses;
    QElapsedTimer m_sinceCycles;
    QDeadlineTimer m_typing;
    int m_shownStop = 0;
    bool m_editedSinceBuild = false;
    bool m_keysWerePressed = false;
    bool m_watchingCpu = false;
    bool m_steppingByLine = false;
};

} // namespace aula8
