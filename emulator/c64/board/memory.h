#pragma once

#include "emulator/core/model.h"

#include <array>

namespace aula8::c64 {

constexpr auto kernalRom = "c64-kernal";
constexpr auto basicRom = "c64-basic";
constexpr auto characterRom = "c64-chargen";

/// RAM, ROMs, and what the 6510's port and the VIC-II's bank make of them.
class Memory {
public:
    /// Below this the CPU always sees RAM.
    static constexpr std::uint16_t firstBanked = 0xa000;

    explicit Memory(const RomSet& roms);
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;

    void powerOn();

    /// Addresses 0 and 1 hold what the CPU reads from its port.
    std::array<std::uint8_t, 0x10000> ram{};
    std::array<std::uint8_t, 0x400> colours{};

    const Bytes& kernal() const { return m_kernal; }
    const Bytes& basic() const { return m_basic; }
    const Bytes& characters() const { return m_characters; }

    /// The 4K that the CPU reads at this address; null for the chips.
    const std::uint8_t* cpuBlock(std::uint16_t address) const { return m_cpuBlocks[address >> 12]; }
    bool isIo(std::uint16_t address) const { return address >> 12 == 0xd && !m_cpuBlocks[0xd]; }
    bool kernalVisible() const { return m_cpuBlocks[0xe] == m_kernal.data(); }
    void writePort(std::uint16_t address, std::uint8_t value);

    /// What the VIC-II reads at one of its 14-bit addresses. The bytes run on to the end of that 4K.
    const std::uint8_t* video(unsigned address) const { return m_videoBlocks[address >> 12] + (address & 0xfff); }
    bool isVideoRom(unsigned address) const { return m_videoBlocks[address >> 12] == m_characters.data(); }
    int videoBank() const { return m_videoBank; }
    void setVideoBank(int bank);

    void serialize(auto& archive) { archive(ram, colours, m_portOutput, m_portPins, m_videoBank); }
    /// Needed after a state is restored.
    void remap();

private:
    Bytes m_kernal;
    Bytes m_basic;
    Bytes m_characters;
    std::uint8_t m_portOutput = 0;
    std::uint8_t m_portPins = 0; ///< The level last driven, which a pin with no pull-up keeps as an input.
    std::uint8_t m_videoBank = 0;
    std::array<const std::uint8_t*, 16> m_cpuBlocks{};
    std::array<const std::uint8_t*, 4> m_videoBlocks{};
};

} // namespace aula8::c64
