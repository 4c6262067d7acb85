#pragma once

#include "emulator/debug/history/recording.h"
#include "emulator/debug/probe/probe.h"

namespace aula8 {

/// A machine that follows a recording's keys and edits. The recording must outlive it.
class Player {
public:
    static constexpr FrameOutputs noOutputs{.picture = false};

    /// It is nowhere until it is told where it is, or goes somewhere.
    Player(std::unique_ptr<Machine> machine, const Recording& recording);

    const Machine& machine() const { return *m_machine; }
    const Probe& probe() const { return *m_probe; }
    Moment now() const { return m_now; }

    /// For the machine from which the recording was begun.
    void assumeStart() { m_now = {}; }
    /// For when the recording has changed behind it.
    void forgetPlace() { m_now = nowhere; }

    /// Runs on within this frame, to the first boundary between instructions from that cycle on. True if the frame
    /// ended. The outputs count only as a frame begins.
    bool runTo(int cycle, FrameOutputs outputs = noOutputs, AccessLog* log = nullptr);
    void goTo(Moment moment);
    /// The same, and leaves the picture as it was at that moment.
    void show(Moment moment);
    void apply(const Edit& edit);

private:
    static constexpr Moment nowhere{std::numeric_limits<int>::max()};

    void applyEditsAfter(Moment moment);
    std::vector<Edit>::const_iterator firstEditAfter(Moment moment) const;

    std::unique_ptr<Machine> m_machine;
    std::unique_ptr<Probe> m_probe;
    const Recording& m_recording;
    Moment m_now = nowhere;
};

} // namespace aula8
