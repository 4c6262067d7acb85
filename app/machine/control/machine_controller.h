#pragma once

#include "app/machine/control/machine_view.h"
#include "app/machine/control/playback.h"
#include "lessons/engine/checks/checks.h"

#include <QMutex>
#include <QThread>

namespace aula8 {

class FrameLoop;

/// The window's only way to the running program, which has a thread of its own. No call waits for that thread.
class MachineController : public QObject {
    Q_OBJECT

public:
    explicit MachineController(QObject* parent = nullptr);
    ~MachineController() override;

    void play(const std::shared_ptr<Playback>& playback);
    void restart();
    void replay(const Replay& replay);
    void setPaused(bool paused);
    void step();
    void setFastForward(bool fast);
    void setMuted(bool muted);
    void setKeys(const KeySet& down);
    /// Views carry memory while more calls have said true than false.
    void watchMemory(bool watched);

    /// Null until something plays.
    const MachineDescription* description() const { return m_description; }
    bool hasMemory() const { return m_hasMemory; }
    const MachineView& view() const { return m_view; }

signals:
    void machineChanged();
    void viewChanged();

private:
    void post(const std::function<void(FrameLoop&)>& request);
    void receive(MachineView view);

    const MachineDescription* m_description = nullptr;
    bool m_hasMemory = false;
    int m_memoryWatchers = 0;
    MachineView m_view;

    QThread m_thread;
    QObject m_threadContext;
    std::unique_ptr<FrameLoop> m_loop; ///< Touched only on m_thread.
    QMutex m_mailboxMutex;
    std::optional<MachineView> m_mailbox; ///< The newest view, so that a busy window skips frames and queues none.
};

} // namespace aula8
