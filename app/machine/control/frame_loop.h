#pragma once

#include "app/machine/control/machine_view.h"
#include "app/machine/control/playback.h"
#include "app/machine/control/speaker.h"
#include "lessons/engine/checks/checks.h"

#include <QTimer>

namespace aula8 {

/// Runs a playback at the machine's own speed. It lives on the controller's thread, and sleeps while paused.
class FrameLoop {
public:
    explicit FrameLoop(std::function<void(MachineView)> publish);

    void play(std::shared_ptr<Playback> playback);
    /// From frame 0. A replay takes the keys over, and pauses at its last frame.
    void restart(std::optional<Replay> replay);
    void setPaused(bool paused);
    void step();
    void setFastForward(bool fast);
    void setMuted(bool muted) { m_muted = muted; }
    void setKeys(const KeySet& down);
    void watchMemory(bool watched);

private:
    using Clock = std::chrono::steady_clock;

    void tick();
    void runFrame(FrameOutputs outputs);
    int framesToSkip() const;
    void publish();

    std::function<void(MachineView)> m_publish;
    std::shared_ptr<Playback> m_playback;
    std::optional<Speaker> m_speaker;
    std::optional<Replay> m_replay;
    MachineView m_view;
    QTimer m_timer;
    Clock::time_point m_nextFrame;
    KeySet m_keysDown;
    KeySet m_keysTapped; ///< Down at some moment since the last frame, so that no tap is too short to be seen.
    bool m_fastForward = false;
    bool m_muted = false;
    bool m_memoryWatched = false;
};

} // namespace aula8
