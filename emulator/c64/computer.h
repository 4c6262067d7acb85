#pragma once

#include "emulator/c64/board/board.h"

namespace aula8::c64 {

/// A PAL Commodore 64.
class Computer final : public Machine {
public:
    explicit Computer(const RomSet& roms, Pace pace = Pace::Lazy) : m_board(roms, pace) {}

    const MachineDescription& description() const override;

    void start(const Program& program) override;
    void load(const Medium& medium) override;

    void setKeys(const KeySet& down) override { m_board.setKeys(down); }
    void runFrame(FrameOutputs outputs) override;
    /// Runs to the end of the instruction in which that many cycles have passed. runFrame() then finishes the frame.
    void runCycles(int cycles) { m_board.runUntil(m_board.now() + cycles); }

    ByteView picture() const override { return m_board.picture(); }
    std::span<const std::int16_t> sound() const override { return m_board.sound(); }

    std::uint8_t peek(std::uint16_t address) const override { return m_board.peek(address); }
    void poke(std::uint16_t address, std::uint8_t value) override { m_board.poke(address, value); }
    Bytes ram() const override;
    std::vector<RegisterValue> registers() const override;
    std::optional<Fault> fault() const override;
    std::unique_ptr<Probe> probe() override;

    Bytes saveState() const override;
    void restoreState(ByteView state) override;

private:
    Board m_board;
};

} // namespace aula8::c64
