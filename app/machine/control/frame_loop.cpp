#include "app/machine/control/frame_loop.h"

#include "compilers/support/error.h"

namespace aula8 {

using namespace std::chrono_literals;

constexpr int fastForwardSpeed = 8;
/// A replay jumps ahead to this many frames before its end, and shows the rest.
constexpr int replayFramesShown = 100;
/// Skipping frames stops after this long, so that the loop still hears the window.
constexpr auto longestTick = 15ms;
/// A loop that is further behind than this was suspended, and does not race to catch up.
constexpr auto longestDelay = 100ms;

FrameLoop::FrameLoop(std::function<void(MachineView)> publish) : m_publish(std::move(publish)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { tick(); });
}

void FrameLoop::play(std::shared_ptr<Playback> playback) {
    m_playback = std::move(playback);
    restart({});
}

void FrameLoop::restart(std::optional<Replay> replay) {
    m_timer.stop();
    m_speaker.reset();
    m_view = {};
    m_replay = std::move(replay);
    m_keysTapped = m_keysDown;
    try {
        if (m_playback)
            m_playback->restart();
    } catch (const std::exception& exception) {
        m_playback.reset();
        m_view.failure = explain(exception);
    }
    if (m_playback)
        tick();
    else
        publish();
}

void FrameLoop::setPaused(bool paused) {
    if (!m_playback)
        return;
    m_view.paused = paused || m_view.fault;
    m_timer.stop();
    m_speaker.reset();
    if (m_view.paused)
        publish();
    else
        tick();
}

void FrameLoop::step() {
    if (m_view.paused && !m_view.fault)
        runFrame({});
    setPaused(true);
}

void FrameLoop::setFastForward(bool fast) {
    m_fastForward = fast;
}

void FrameLoop::setKeys(const KeySet& down) {
    m_keysDown = down;
    m_keysTapped |= down;
}

void FrameLoop::watchMemory(bool watched) {
    m_memoryWatched = watched;
    if (watched)
        publish();
}

void FrameLoop::tick() {
    const Clock::time_point now = Clock::now();
    const int skipped = framesToSkip();
    for (int frame = 0; frame < skipped && !m_view.paused && Clock::now() < now + longestTick; ++frame)
        runFrame({.picture = false});

    const bool audible = !m_muted && skipped == 0;
    if (!m_view.paused)
        runFrame({.sound = audible});
    if (!audible || m_view.paused)
        m_speaker.reset();
    else
        (m_speaker ? *m_speaker : m_speaker.emplace(m_playback->description().sampleRate)).play(m_playback->sound());
    publish();
    if (m_view.paused)
        return;

    const std::chrono::duration<double> period((m_speaker ? m_speaker->pace() : 1) /
                                               m_playback->description().framesPerSecond);
    if (now > m_nextFrame + longestDelay || now < m_nextFrame - 2ms)
        m_nextFrame = now;
    m_nextFrame += std::chrono::duration_cast<Clock::duration>(period);
    m_timer.start(std::max(std::chrono::ceil<std::chrono::milliseconds>(m_nextFrame - Clock::now()), 0ms));
}

int FrameLoop::framesToSkip() const {
    const int wanted = m_fastForward ? fastForwardSpeed - 1 : 0;
    if (!m_replay)
        return wanted;
    const int left = m_replay->frames - m_view.frame;
    return std::min(std::max(wanted, left - replayFramesShown), left - 1);
}

void FrameLoop::runFrame(FrameOutputs outputs) {
    m_view.keys = m_replay ? m_replay->keys.at(m_view.frame) : m_keysTapped;
    m_keysTapped = m_keysDown;
    m_playback->advance(m_view.keys, outputs);
    ++m_view.frame;
    m_view.spot.reset();
    m_view.fault = m_playback->fault();
    if (m_replay && m_view.frame >= m_replay->frames) {
        m_view.spot = m_replay->spot;
        m_view.paused = true;
        m_replay.reset();
    }
    if (m_view.fault)
        m_view.paused = true;
}

void FrameLoop::publish() {
    MachineView view = m_view;
    view.replaying = m_replay.has_value();
    if (m_playback) {
        view.picture = m_playback->picture();
        if (m_memoryWatched)
            view.memory = m_playback->memory();
    }
    m_publish(std::move(view));
}

} // namespace aula8
