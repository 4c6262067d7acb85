#pragma once

#include "compilers/support/error.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <stop_token>

namespace aula8 {

/// Runs work off the window's thread, where only the latest request matters. Once it is cancelled, replaced or
/// destroyed, no handler is called, so handlers may capture the owner. The work itself must capture by value.
class BackgroundJob {
public:
    using FailureHandler = std::function<void(const QString& message)>;

    BackgroundJob() = default;
    Q_DISABLE_COPY_MOVE(BackgroundJob)
    ~BackgroundJob() { cancel(); }

    bool isRunning() const { return m_stop.stop_possible() && !m_stop.stop_requested(); }
    void cancel() { m_stop.request_stop(); }

    /// `work` takes a std::stop_token; `done` gets what it returns, and `failed` what it throws.
    template <typename Work, typename Done>
    void start(const Work& work, const Done& done, const FailureHandler& failed) {
        cancel();
        m_stop = std::stop_source();
        QThreadPool::globalInstance()->start([=, stop = m_stop] {
            try {
                deliver(stop, [done, result = work(stop.get_token())] { done(result); });
            } catch (const std::exception& exception) {
                deliver(stop, [failed, message = explain(exception)] { failed(message); });
            }
        });
    }

private:
    static void deliver(const std::stop_source& stop, std::function<void()> handler) {
        if (stop.stop_requested())
            return;
        QMetaObject::invokeMethod(QCoreApplication::instance(), [stop = stop, handler = std::move(handler)]() mutable {
            // The first stop request marks the job as over; a later one means that it was cancelled meanwhile.
            if (stop.request_stop())
                handler();
        });
    }

    std::stop_source m_stop{std::nostopstate};
};

} // namespace aula8
