#include "app/machine/control/emulated_playback.h"

#include "lessons/engine/support/picture.h"

namespace aula8 {

void EmulatedPlayback::restart() {
    m_machine = createMachine(m_model, m_setup);
    if (const auto* program = std::get_if<Program>(&m_content))
        m_machine->start(*program);
    else
        m_machine->load(std::get<Medium>(m_content));
}

void EmulatedPlayback::advance(const KeySet& keys, FrameOutputs outputs) {
    m_machine->setKeys(keys);
    m_machine->runFrame(outputs);
}

QImage EmulatedPlayback::picture() const {
    return toImage(m_machine->picture(), description().video).convertToFormat(QImage::Format_RGB32);
}

Bytes EmulatedPlayback::memory() const {
    Bytes bytes(0x10000);
    for (std::size_t address = 0; address < bytes.size(); ++address)
        bytes[address] = m_machine->peek(address);
    return bytes;
}

} // namespace aula8
