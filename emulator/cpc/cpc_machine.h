#pragma once

#include "emulator/cpc/board.h"

namespace aula8::cpc {

/// A CPC 464 or 6128. It has no disc controller and no tape: load() takes the program out of the file and starts it.
class CpcMachine final : public Machine {
public:
    CpcMachine(const MachineDescription& description, ByteView rom, int ramBanks)
        : m_description(description), m_board(rom, ramBanks) {}

    const MachineDescription& description() const override { return m_description; }

    void start(const Program& program) override;
    void load(const Medium& medium) override;

    void setKeys(const KeySet& down) override;
    void runFrame(FrameOutputs outputs) override { m_board.runFrame(outputs); }

    ByteView picture() const override { return m_board.video.monitor.picture(); }
    std::span<const std::int16_t> sound() const override { return m_board.sound.samples(); }

    /// Always the RAM: the firmware pages its ROMs in over the program's variables for every call and interrupt.
    std::uint8_t peek(std::uint16_t address) const override {
        return m_board.memory.ram()[m_board.memory.place(address)];
    }
    void poke(std::uint16_t address, std::uint8_t value) override;
    Bytes ram() const override;
    std::vector<RegisterValue> registers() const override { return z80::listRegisters(m_board.cpu); }
    std::optional<Fault> fault() const override;
    std::unique_ptr<Probe> probe() override;

    Bytes saveState() const override;
    void restoreState(ByteView state) override;

    Board& board() { return m_board; }

private:
    const MachineDescription& m_description;
    Board m_board;
};

} // namespace aula8::cpc
