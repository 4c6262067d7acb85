#pragma once

#include "app/machine/control/playback.h"
#include "app/machine/control/speaker.h"
#include "app/machine/debugging/debug_session.h"
#include "lessons/engine/checks/checks.h"

#include <QTimer>

namespace aula8 {

/// Runs a playback at the machine's own speed. It lives on the controller's thread, and sleeps while paused.
class FrameLoop {
public:
    explicit FrameLoop(std::function<void(MachineView)> publish);

    void play(std::shared_ptr<Playback> playback);
    void playAgain(std::shared_ptr<Playback> playback);
    /// From frame 0. A replay takes the keys over, and pauses at its last frame.
    void restart(const std::optional<Replay>& replay);
    void setPaused(bool paused);
    void step(Step step);
    void setFastForward(bool fast) { m_fastForward = fast; }
    void setMuted(bool muted) { m_muted = muted; }
    void setKeys(const KeySet& down);
    void setWatches(Watches watches);

    /// Null unless what plays can be debugged.
    DebugSession* debugSession() const { return m_playback ? m_playback->debugSession() : nullptr; }
    void setBreakpoints(Breakpoints breakpoints);
    /// Pauses, lets `move` take the machine to another moment, and shows the stop that it gives.
    void travel(const std::function<Stop(TimeMachine&)>& move);
    void poke(std::uint16_t address, Bytes bytes);

private:
    using Clock = std::chrono::steady_clock;

    /// Input that takes the place of the user's, from frame 0 on.
    struct Script {
        std::function<KeySet(int frame)> keys;
        int frames = 0;
        std::optional<Area> spot = {};
        QList<CarriedEdit> edits = {};
        bool pausesAtEnd = true;
        bool catchesUp = false; ///< Only its end is wanted, as soon as can be.
    };

    void start(std::optional<Script> script);
    std::optional<Script> scriptOfRunSoFar() const;
    void tick();
    void catchUp();
    void runFrame(FrameOutputs outputs);
    void followScript();
    void endScript();
    void applyBreakpoints();
    void pauseFor(Stop stop);
    int framesToSkip() const;
    void publish();

    std::function<void(MachineView)> m_publish;
    std::shared_ptr<Playback> m_playback;
    std::optional<Speaker> m_speaker;
    std::optional<Script> m_script;
    MachineView m_view;
    QTimer m_timer;
    Clock::time_point m_nextFrame;
    KeySet m_keysDown;
    KeySet m_keysTapped; ///< Down at some moment since the last frame, so that no tap is too short to be seen.
    bool m_fastForward = false;
    bool m_muted = false;
    Watches m_watches;
    Breakpoints m_breakpoints;
    int m_stops = 0;
    int m_pasts = 0;
};

} // namespace aula8
