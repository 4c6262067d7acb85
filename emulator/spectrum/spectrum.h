#pragma once

#include "emulator/core/model.h"
#include "emulator/spectrum/hardware/board.h"

namespace aula8::zx {

/// A ZX Spectrum 48K or 128K with a Kempston joystick.
class Spectrum final : public Machine {
public:
    Spectrum(Variant variant, const RomSet& roms);

    const MachineDescription& description() const override;

    void start(const Program& program) override;
    void load(const Medium& medium) override;

    void setKeys(const KeySet& down) override { m_board.keyboard.setKeys(down); }
    void runFrame(FrameOutputs outputs) override;

    ByteView picture() const override { return m_board.video.picture(); }
    std::span<const std::int16_t> sound() const override { return m_board.sound.samples(); }

    std::uint8_t peek(std::uint16_t address) const override { return m_board.memory.read(address); }
    void poke(std::uint16_t address, std::uint8_t value) override { m_board.memory.write(address, value); }
    Bytes ram() const override;
    std::vector<RegisterValue> registers() const override { return z80::listRegisters(m_board.cpu); }
    std::optional<Fault> fault() const override;
    std::unique_ptr<Probe> probe() override;

    Bytes saveState() const override { return m_board.saveState(); }
    void restoreState(ByteView state) override { m_board.restoreState(state); }

    /// For running less than a frame.
    Board& board() { return m_board; }

private:
    void showStart();

    Board m_board;
};

} // namespace aula8::zx
