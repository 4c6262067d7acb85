#pragma once

#include "app/machine/control/playback.h"
#include "app/machine/debugging/debug_session.h"

#include <variant>

namespace aula8 {

/// A program or a medium on one of the embedded machines.
class EmulatedPlayback : public Playback {
public:
    using Content = std::variant<Program, Medium>;

    EmulatedPlayback(const MachineModel& model, Content content, Setup setup, DebugInfo debugInfo = {})
        : m_model(model), m_content(std::move(content)), m_setup(std::move(setup)), m_debugInfo(std::move(debugInfo)) {}

    const MachineDescription& description() const override { return m_model.description; }
    void restart() override;
    bool takeOver(Playback& earlier) override;
    void advance(const KeySet& keys, FrameOutputs outputs) override { m_session->advance(keys, outputs); }
    QImage picture() const override;
    std::span<const std::int16_t> sound() const override { return machine().sound(); }
    std::optional<Fault> fault() const override;
    bool hasMemory() const override { return true; }
    Bytes memory() const override;
    bool canDebug() const override { return true; }
    DebugSession* debugSession() override { return m_session.get(); }

private:
    const Machine& machine() const { return m_session->timeMachine().machine(); }
    Subject subject() const;

    const MachineModel& m_model;
    Content m_content;
    Setup m_setup;
    DebugInfo m_debugInfo;
    std::unique_ptr<DebugSession> m_session;
};

} // namespace aula8
