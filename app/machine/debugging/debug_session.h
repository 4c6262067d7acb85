#pragma once

#include "app/machine/control/machine_view.h"
#include "app/machine/debugging/breakpoints.h"
#include "app/machine/debugging/subject.h"

namespace aula8 {

/// A user's edit to memory, in a form that a changed program can take too.
struct CarriedEdit {
    int frame = 0;
    QString variable; ///< Empty for memory outside the program.
    int variableSize = 0;
    int offset = 0; ///< Into the variable; or else the address.
    Bytes bytes;
};

/// One run of a program under the debugger, in the terms of its source. It lives on the machine's thread.
class DebugSession {
public:
    /// The machine is at frame 0.
    DebugSession(Subject subject, std::unique_ptr<Machine> machine);

    TimeMachine& timeMachine() { return m_timeMachine; }
    const Subject& subject() const { return m_subject; }
    /// For the same bytes, built from a source that has changed. Set the breakpoints again afterwards.
    void setSubject(Subject subject);
    void setBreakpoints(const Breakpoints& breakpoints);

    /// Runs to the end of the frame, unless something stops it first.
    void advance(const KeySet& keys, FrameOutputs outputs);
    /// What stopped the last advance(), if anything did.
    const std::optional<Stop>& stop() const { return m_stop; }

    /// Those that changed code are left out.
    QList<CarriedEdit> editsSoFar() const;
    /// Unless its variable has gone or changed its size, or the program has grown over its address.
    void carryOut(const CarriedEdit& edit);

    /// Fills in all that a view has of the debugger's, but for its stop and its serial.
    void describe(MachineView& view, Watches watches);

private:
    std::function<bool(const Machine&)> conditionOf(const QString& expression);
    void describeCpu(MachineView& view);
    Mistake mistakeOf(const Incident& incident, bool fatal) const;

    Subject m_subject;
    TimeMachine m_timeMachine;
    std::optional<Stop> m_stop;
    QString m_conditionProblem;
};

} // namespace aula8
