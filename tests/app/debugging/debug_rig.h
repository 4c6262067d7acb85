#pragma once

#include "app/machine/control/emulated_playback.h"
#include "app/machine/debugging/past.h"
#include "compilers/build/build.h"

namespace aula8::test {

/// A program that is built and started under the debugger, with no window and no thread. Lines are named by marks in
/// the comments of its source, such as "@call".
class DebugRig {
public:
    /// Throws Error where it does not build.
    DebugRig(const QString& targetId, const QString& source, const Files& files);
    /// With the files of tests/data/debugging.
    DebugRig(const QString& targetId, const QString& source);

    const std::shared_ptr<EmulatedPlayback>& playback() const { return m_playback; }
    DebugSession& session() { return *m_playback->debugSession(); }
    TimeMachine& timeMachine() { return session().timeMachine(); }
    Past past() { return {session().subject(), timeMachine().recording(), timeMachine().now()}; }

    SourceLocation line(const QString& mark) const;
    /// The line's mark, or else "file:line".
    QString markOf(const SourceLocation& location) const;
    AddressRange variable(const QString& name) const;
    int value(const QString& expression);

    /// Until something stops it, or for that many frames.
    Stop::Reason run(int frames);
    /// Both give the mark of the line at which they stop.
    QString step(Step step);
    QString stepBack(Step step);
    /// With everything watched.
    MachineView view();

private:
    Files m_files;
    BuildResult m_built;
    std::shared_ptr<EmulatedPlayback> m_playback;
};

} // namespace aula8::test
