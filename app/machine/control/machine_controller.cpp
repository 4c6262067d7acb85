#include "app/machine/control/machine_controller.h"

#include "app/machine/control/frame_loop.h"

namespace aula8 {

MachineController::MachineController(QObject* parent) : QObject(parent) {
    m_threadContext.moveToThread(&m_thread);
    m_thread.setObjectName("machine");
    m_thread.start();
    QMetaObject::invokeMethod(&m_threadContext, [this] {
        m_loop = std::make_unique<FrameLoop>([this](MachineView view) { receive(std::move(view)); });
    });
}

MachineController::~MachineController() {
    QMetaObject::invokeMethod(&m_threadContext, [this] {
        m_loop.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void MachineController::play(const std::shared_ptr<Playback>& playback) {
    const MachineDescription* before = std::exchange(m_description, &playback->description());
    m_hasMemory = playback->hasMemory();
    if (m_description != before) {
        m_view = {};
        emit machineChanged();
    }
    post([playback](FrameLoop& loop) { loop.play(playback); });
}

void MachineController::restart() {
    post([](FrameLoop& loop) { loop.restart({}); });
}

void MachineController::replay(const Replay& replay) {
    post([replay](FrameLoop& loop) { loop.restart(replay); });
}

void MachineController::setPaused(bool paused) {
    post([paused](FrameLoop& loop) { loop.setPaused(paused); });
}

void MachineController::step(Step /*step*/) {
    post([](FrameLoop& loop) { loop.step(); });
}

void MachineController::setFastForward(bool fast) {
    post([fast](FrameLoop& loop) { loop.setFastForward(fast); });
}

void MachineController::setMuted(bool muted) {
    post([muted](FrameLoop& loop) { loop.setMuted(muted); });
}

void MachineController::setKeys(const KeySet& down) {
    post([down](FrameLoop& loop) { loop.setKeys(down); });
}

void MachineController::watch(Watch part, bool watched) {
    m_watchers[static_cast<int>(part)] += watched ? 1 : -1;
    post([any = m_watchers[0] > 0](FrameLoop& loop) { loop.watchMemory(any); });
}

// No playback can be debugged yet, so these are as the header says for one that cannot.
void MachineController::playAgain(const std::shared_ptr<Playback>& playback) {
    play(playback);
}
void MachineController::seek(Moment) {}
void MachineController::stepBack(Step) {}
void MachineController::runBackToChange(AddressRange) {}
void MachineController::setBreakpoints(const Breakpoints&) {}
void MachineController::poke(std::uint16_t, const Bytes&) {}
QFuture<std::optional<LastWrite>> MachineController::lastWrite(AddressRange) {
    return {};
}
QFuture<PixelStory> MachineController::explainPixel(QPoint) {
    return {};
}
QFuture<std::vector<Bytes>> MachineController::sample(AddressRange, int, int, int) {
    return {};
}
QFuture<void> MachineController::render(int, int, const std::function<void(ByteView)>&) {
    return {};
}

void MachineController::post(const std::function<void(FrameLoop&)>& request) {
    QMetaObject::invokeMethod(&m_threadContext, [this, request] { request(*m_loop); });
}

void MachineController::receive(MachineView view) {
    const QMutexLocker sending(&m_mailboxMutex);
    if (std::exchange(m_mailbox, std::move(view)))
        return;
    QMetaObject::invokeMethod(this, [this] {
        QMutexLocker taking(&m_mailboxMutex);
        m_view = *std::exchange(m_mailbox, std::nullopt);
        taking.unlock();
        emit viewChanged();
    });
}

} // namespace aula8
