#include "app/machine/control/emulated_playback.h"

#include "lessons/engine/support/picture.h"

namespace aula8 {

Subject EmulatedPlayback::subject() const {
    const auto* program = std::get_if<Program>(&m_content);
    return {m_model, m_setup, program ? *program : Program(), m_debugInfo};
}

void EmulatedPlayback::restart() {
    Subject started = subject();
    std::unique_ptr<Machine> machine = started.makeMachine();
    if (const auto* program = std::get_if<Program>(&m_content))
        machine->start(*program);
    else
        machine->load(std::get<Medium>(m_content));
    m_session = std::make_unique<DebugSession>(std::move(started), std::move(machine));
}

bool EmulatedPlayback::takeOver(Playback& earlier) {
    auto* other = dynamic_cast<EmulatedPlayback*>(&earlier);
    const auto* program = std::get_if<Program>(&m_content);
    const auto* otherProgram = other ? std::get_if<Program>(&other->m_content) : nullptr;
    if (!program || !otherProgram || *program != *otherProgram || &m_model != &other->m_model ||
        m_setup.romFiles != other->m_setup.romFiles)
        return false;
    other->m_session->setSubject(subject());
    m_session = std::move(other->m_session);
    return true;
}

QImage EmulatedPlayback::picture() const {
    return toImage(m_session->timeMachine().picture(), description().video).convertToFormat(QImage::Format_RGB32);
}

std::optional<Fault> EmulatedPlayback::fault() const {
    const std::optional<Incident>& crash = m_session->timeMachine().crash();
    return crash ? std::optional(crash->fault) : std::nullopt;
}

Bytes EmulatedPlayback::memory() const {
    const Machine& running = machine();
    Bytes bytes(0x10000);
    for (std::size_t address = 0; address < bytes.size(); ++address)
        bytes[address] = running.peek(address);
    return bytes;
}

} // namespace aula8
