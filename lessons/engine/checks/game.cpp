#include "lessons/engine/checks/game.h"

#include "compilers/support/error.h"

namespace aula8 {

Game::Game(const BuildResult& built, const MachineModel& model, const Setup& setup, std::stop_token stop)
    : m_debugInfo(built.debugInfo), m_stop(std::move(stop)), m_machine(createMachine(model, setup)) {
    m_machine->start(built.program);
    m_startState = m_machine->saveState();
}

void Game::restart() {
    m_machine->restoreState(m_startState);
    m_keys = {};
    m_frame = 0;
}

void Game::run(qint64 frames, const QStringList& keys) {
    if (frames < 1)
        throw Error(tr("The number of frames must be 1 or more."));
    if (frames > m_framesLeft)
        throw Error(tr("The checks play more than the limit of %1 frames.").arg(mostFrames));
    m_framesLeft -= frames;

    const int end = m_frame + frames;
    KeySet down;
    for (const QString& name : keys) {
        const auto key = m_machine->description().findKey(name.toStdString());
        if (!key)
            throw Error(tr("This machine has no key called \"%1\".").arg(name));
        if (!down[*key])
            m_keys.hold(*key, m_frame, end - 1);
        down.set(*key);
    }
    m_machine->setKeys(down);
    while (m_frame < end) {
        if (m_stop.stop_requested())
            throw ChecksStopped{};
        m_machine->runFrame({.picture = ++m_frame == end});
        if (const auto fault = m_machine->fault())
            throw CheckFailure{"crashed", {{"reason", translated(fault->message)}}};
    }
}

Pixels Game::screen() const {
    if (m_frame == 0)
        throw Error(tr("There is no picture before the first frame has run."));
    const VideoLayout& video = m_machine->description().video;
    return Pixels(video.width, video.height, m_machine->picture()).crop(video.paper);
}

std::optional<Value> Game::value(const QString& expression) const {
    try {
        return evaluate(expression, m_debugInfo, [this](std::uint16_t address) { return m_machine->peek(address); });
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace aula8
