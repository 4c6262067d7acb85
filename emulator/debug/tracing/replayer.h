#pragma once

#include "emulator/debug/history/player.h"
#include "emulator/debug/tracing/call_tracker.h"

#include <utility>

namespace aula8 {

/// Replays any frame of a recording on a machine of its own, with the instrumented loop. The machine that the user
/// sees never runs that loop, so looking cannot disturb it. The recording and the map must outlive it.
class Replayer {
public:
    Replayer(std::unique_ptr<Machine> spare, const Recording& recording, const SourceMap& map);

    const Recording& recording() const { return m_recording; }
    const SourceMap& map() const { return m_map; }
    Player& player() { return m_player; }

    /// What the whole frame does. It lasts until the next call of anything here.
    std::span<Access> accessesOf(int frame);
    /// The calls that are open as the frame starts.
    CallTracker callsAt(int frame);

    /// Gives `visit` each access of the frame before that cycle, with its line filled in, then the calls, and whether
    /// it begins a line. A visit that returns false is the last. Gives the calls as they then stand.
    template <class Visitor>
    CallTracker follow(int frame, int endCycle, Visitor visit) {
        CallTracker calls = callsAt(frame);
        for (Access& access : accessesOf(frame)) {
            if (access.cycle >= endCycle)
                return calls;
            const bool beginsLine = calls.take(access, frame);
            if (!visit(access, std::as_const(calls), beginsLine))
                return calls;
        }
        remember(frame + 1, calls);
        return calls;
    }

    /// The recording has changed from that moment on. An edit changes the moment itself too.
    void forgetAfter(Moment moment);

private:
    CallTracker startCalls(std::vector<OpenCall> open = {}) const;
    void track(CallTracker& calls, int frame);
    void remember(int frame, const CallTracker& calls);
    std::vector<OpenCall> lastingCalls(int keyFrame);
    const std::vector<OpenCall>& callsOpenedBefore(int keyFrame);

    const Recording& m_recording;
    const SourceMap& m_map;
    Player m_player;
    AccessLog m_log;
    int m_loggedFrame = -1;
    std::map<int, CallTracker> m_callsAtFrames;
    std::map<int, std::vector<OpenCall>> m_openedBeforeKeyFrames;
};

} // namespace aula8
