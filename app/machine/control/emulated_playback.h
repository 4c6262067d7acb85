#pragma once

#include "app/machine/control/playback.h"
#include "compilers/debuginfo/debug_info.h"
#include "compilers/support/setup.h"

#include <variant>

namespace aula8 {

/// A program or a medium on one of the embedded machines.
class EmulatedPlayback : public Playback {
public:
    using Content = std::variant<Program, Medium>;

    EmulatedPlayback(const MachineModel& model, Content content, Setup setup, DebugInfo debugInfo = {})
        : m_model(model), m_content(std::move(content)), m_setup(std::move(setup)),
          m_debugInfo(std::make_shared<const DebugInfo>(std::move(debugInfo))) {}

    const MachineDescription& description() const override { return m_model.description; }
    void restart() override;
    void advance(const KeySet& keys, FrameOutputs outputs) override;
    QImage picture() const override;
    std::span<const std::int16_t> sound() const override { return m_machine->sound(); }
    std::optional<Fault> fault() const override { return m_machine->fault(); }
    bool hasMemory() const override { return true; }
    Bytes memory() const override;

private:
    const MachineModel& m_model;
    Content m_content;
    Setup m_setup;
    std::shared_ptr<const DebugInfo> m_debugInfo;
    std::unique_ptr<Machine> m_machine;
};

} // namespace aula8
