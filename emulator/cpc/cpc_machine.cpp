#include "emulator/cpc/cpc_machine.h"

#include "emulator/core/state.h"
#include "emulator/cpc/firmware/firmware.h"
#include "emulator/cpc/media/amsdos.h"
#include "emulator/cpc/media/disc.h"
#include "emulator/cpc/media/snapshot.h"

namespace aula8::cpc {

void CpcMachine::start(const Program& program) {
    startProgram(m_board, program);
}

void CpcMachine::load(const Medium& medium) {
    if (medium.format == "dsk")
        start(programOnDisc(medium.bytes));
    else if (medium.format == "bin")
        start(readAmsdosBinary(medium.bytes));
    else if (medium.format == "sna")
        loadSnapshot(m_board, medium.bytes);
    else
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The CPC loads .dsk, .bin and .sna files, but not .%1."), {medium.format}});
}

void CpcMachine::setKeys(const KeySet& down) {
    m_board.keysDown = {};
    for (int key = 0; key < 8 * Board::keyLines; ++key)
        if (down[key])
            m_board.keysDown[key / 8] |= 1 << key % 8;
}

void CpcMachine::poke(std::uint16_t address, std::uint8_t value) {
    m_board.memory.ram()[m_board.memory.place(address)] = value;
}

Bytes CpcMachine::ram() const {
    Bytes bytes;
    bytes.reserve(Memory::bankSize);
    for (unsigned address = 0; address < Memory::bankSize; address += Memory::pageSize) {
        const ByteView page = m_board.memory.ram().subspan(m_board.memory.place(address), Memory::pageSize);
        bytes.insert(bytes.end(), page.begin(), page.end());
    }
    return bytes;
}

std::optional<Fault> CpcMachine::fault() const {
    if (m_board.wasReset)
        return Fault{
            {AULA8_TRANSLATABLE("Emulator", "The program reset the machine.")}, m_board.resetFrom, Fault::Kind::Reset};
    if (auto missing = missingEntry(m_board))
        return missing;
    return z80::haltedForGood(m_board.cpu);
}

Bytes CpcMachine::saveState() const {
    return packState(m_board);
}

void CpcMachine::restoreState(ByteView state) {
    unpackState(state, m_board);
    m_board.restored();
}

} // namespace aula8::cpc
