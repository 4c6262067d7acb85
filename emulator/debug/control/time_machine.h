#pragma once

#include "emulator/debug/control/diagnosis.h"
#include "emulator/debug/control/step_goal.h"
#include "emulator/debug/tracing/frame_trace.h"

namespace aula8 {

/// Makes another machine of the same model and ROMs. Any thread may call it.
using MachineFactory = std::function<std::unique_ptr<Machine>()>;

/// A breakpoint, in the machine's terms.
struct Trap {
    Access::Kind kind = Access::Kind::Execute; ///< It stops before an Execute, and after a Write.
    AddressRange range;
    std::function<bool(const Machine&)> condition = {};
};

/// Why the debugger stopped the machine.
struct Arrival {
    enum class Cause { Step, Trap, Crash };

    Cause cause = Cause::Step;
    Access access = {}; ///< The one that sprang a trap.
};

/// Runs a machine, records it, and moves it about in the recording. To find where to stop, it runs each frame first on
/// a spare machine, and only while a trap or a step asks for that.
class TimeMachine {
public:
    /// The machine is at frame 0, and has a probe.
    TimeMachine(std::unique_ptr<Machine> machine, MachineFactory makeSpare, std::shared_ptr<const SourceMap> map);
    TimeMachine(const TimeMachine&) = delete;
    TimeMachine& operator=(const TimeMachine&) = delete;

    const Machine& machine() const { return m_player.machine(); }
    const Probe& probe() const { return m_player.probe(); }
    const Recording& recording() const { return m_recording; }
    Moment now() const { return m_player.now(); }
    Bytes picture() const;

    /// Runs to the end of the frame, unless something stops it first. In the past it takes the recorded keys instead.
    std::optional<Arrival> advance(const KeySet& keys, FrameOutputs outputs);
    void setTraps(std::vector<Trap> traps);
    /// For the same program, with its lines elsewhere.
    void setSourceMap(std::shared_ptr<const SourceMap> map);
    /// advance() will stop where that step ends.
    void beginStep(Step step);
    void cancelStep();

    void seek(Moment moment);
    /// False, and it does not move, where the recent past has no such place.
    bool stepBack(Step step);
    void dropFuture();
    void edit(std::uint16_t address, Bytes bytes);

    CallTracker calls();
    /// Of the frame in the picture. Null at frame 0.
    std::shared_ptr<const FrameTrace> trace();
    /// While the machine stands at a crash, or after one.
    const std::optional<Incident>& crash() const { return m_crash; }
    const std::vector<Incident>& warnings() const { return m_mistakes.found(); }

private:
    Replayer& replayer();
    std::optional<Arrival> runToStop(FrameOutputs outputs);
    bool springsTrap(const Access& access, FrameOutputs outputs);
    void runTo(int cycle, FrameOutputs outputs);
    void stopAtCrash(const Fault& fault);
    std::optional<Moment> findStepBack(Step step);
    Step possible(Step step) const;

    std::shared_ptr<const SourceMap> m_map;
    MachineFactory m_makeSpare;
    Bytes m_firstPicture;
    Recording m_recording;
    Player m_player;
    std::optional<Replayer> m_replayer;

    std::vector<Trap> m_traps;
    std::vector<std::uint8_t> m_trapKinds; ///< By address, a bit for each Access::Kind.
    std::optional<StepGoal> m_goal;
    bool m_stepsFrame = false;
    bool m_stopped = false; ///< It was put where it is, so a trap on the next instruction must let it go.
    std::optional<Incident> m_crash;
    std::optional<Incident> m_recordedCrash; ///< The one with which the recording ends.
    MistakeWatch m_mistakes;
};

} // namespace aula8
