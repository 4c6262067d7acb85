#pragma once

#include "emulator/core/sound_buffer.h"

#include <array>

namespace aula8 {

/// The General Instrument AY-3-8912: three square waves, noise and an envelope, mixed to mono.
///
/// It works lazily. Times are in the clocks of the machine's SoundBuffer, from the frame's start; the chip catches up
/// at each write and at the frame's end. Its state is the same whether or not anyone listens.
class Ay {
public:
    static constexpr int registerCount = 16;
    static constexpr int mixerRegister = 7;
    static constexpr int portRegister = 14;

    /// A tick is 8 cycles of the chip's own clock: 16 T-states on a Spectrum 128K, 32 on a CPC.
    explicit Ay(int clocksPerTick) : m_clocksPerTick(clocksPerTick) {}

    /// A number above 15 selects another chip, so that writes are lost and reads give 0xFF.
    void select(std::uint8_t number) { m_selected = number; }
    std::uint8_t selected() const { return m_selected; }

    void write(std::uint8_t value, int clock, SoundBuffer& sound);
    /// `portPins` is what the machine puts on the I/O port, such as a row of the CPC's keyboard.
    std::uint8_t read(std::uint8_t portPins = 0xFF) const;
    const std::array<std::uint8_t, registerCount>& registers() const { return m_registers; }

    /// Call it before SoundBuffer::endFrame.
    void endFrame(int clocks, SoundBuffer& sound);

    void serialize(auto& archive) {
        archive(m_registers, m_selected, m_clock, m_tones, m_toneLevels, m_noise, m_noiseBits, m_envelope,
                m_envelopeStep);
    }

private:
    /// Counts ticks up to a period. A period that is lowered below the count ends at the next tick.
    struct Divider {
        int count = 0;

        int ticksLeft(int period) const;
        /// Gives the number of periods that ended.
        int advance(int ticks, int period);
    };

    void catchUp(int clock, SoundBuffer& sound);
    void advance(int ticks);
    int ticksToNextChange() const;

    int tonePeriod(int channel) const;
    int noisePeriod() const;
    int envelopePeriod() const;
    int envelopeVolume() const;
    int level() const;

    int m_clocksPerTick;
    std::array<std::uint8_t, registerCount> m_registers{};
    std::uint8_t m_selected = 0;
    int m_clock = 0; ///< Of the last tick that has been made.
    std::array<Divider, 3> m_tones{};
    std::uint8_t m_toneLevels = 0; ///< A bit for each channel.
    Divider m_noise;
    std::uint32_t m_noiseBits = 1;
    Divider m_envelope;
    int m_envelopeStep = 0; ///< 0 to 15 in the first ramp, then round and round 16 to 47.
};

} // namespace aula8
