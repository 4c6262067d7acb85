#pragma once

#include "emulator/c64/board/memory.h"
#include "emulator/c64/vic/registers.h"
#include "emulator/debug/probe/screen_map.h"

namespace aula8::c64 {

constexpr std::uint16_t vicAddress = 0xd000;

/// The characters or the bitmap that the VIC-II's registers describe, as if they held for the whole frame.
class VicScreen final : public ScreenMap {
public:
    VicScreen(const vic::Registers& registers, int videoBank);

    std::vector<AddressRange> ranges() const override;
    std::optional<Area> areaOf(std::uint16_t address) const override;
    std::optional<std::uint16_t> addressAt(int x, int y) const override;
    int pixelWidth() const override { return m_registers.mode() & vic::Multicolour ? 2 : 1; }

    const vic::Registers& registers() const { return m_registers; }
    /// Where the CPU finds what the chip reads at one of its own addresses.
    std::uint16_t cpuAddress(unsigned address) const { return m_bankStart + address; }
    /// What the border leaves open.
    Area window() const;

    struct Pixel {
        PixelSource source;
        bool isForeground = false; ///< It hides the sprites that are behind the background.
    };
    /// Sprites apart.
    Pixel pixelAt(int x, int y, const Memory& memory) const;

private:
    bool isBitmap() const { return m_registers.mode() & vic::Bitmap; }
    std::optional<int> cellAt(int x, int y) const;
    Area areaOfCell(int cell) const;

    vic::Registers m_registers;
    std::uint16_t m_bankStart;
};

} // namespace aula8::c64
