#pragma once

#include "emulator/core/bytes.h"

#include <array>

namespace aula8::cpc {

/// RAM and the two ROMs, in pages of 16K. A ROM covers RAM for reading only.
class Memory {
public:
    static constexpr unsigned pageSize = 0x4000;
    static constexpr std::size_t romSize = 2 * std::size_t{pageSize};
    static constexpr std::size_t bankSize = 0x10000;

    /// `rom` is the lower ROM and then the upper one. A machine has one bank of RAM or two.
    Memory(ByteView rom, int banks);
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;
    ~Memory() = default;

    void powerOn();
    /// The byte that is written to the gate array: bit 2 turns the lower ROM off, and bit 3 the upper.
    void switchRoms(std::uint8_t value);
    /// One of the eight layouts, in the low bits.
    void switchRam(std::uint8_t value);
    bool lowerRomOn() const { return (m_romSwitches & 4) == 0; }
    bool upperRomOn() const { return (m_romSwitches & 8) == 0; }

    std::uint8_t read(std::uint16_t address) const { return m_readPages[address / pageSize][address % pageSize]; }
    /// Where a write to the address goes, as an index into ram().
    unsigned place(std::uint16_t address) const { return m_writeShifts[address / pageSize] + address; }

    std::span<std::uint8_t> ram() { return {m_ram.data(), m_ramSize}; }
    ByteView ram() const { return {m_ram.data(), m_ramSize}; }
    std::span<std::uint8_t, romSize> rom() { return m_rom; }

    void serialize(auto& archive) { archive(m_romSwitches, m_layout, m_ram); }
    void restored() { map(); }

private:
    void map();

    std::array<const std::uint8_t*, 4> m_readPages{};
    std::array<unsigned, 4> m_writeShifts{};
    std::uint8_t m_romSwitches = 0;
    std::uint8_t m_layout = 0;
    std::size_t m_ramSize;
    std::array<std::uint8_t, 2 * bankSize> m_ram{};
    std::array<std::uint8_t, romSize> m_rom{};
};

} // namespace aula8::cpc
