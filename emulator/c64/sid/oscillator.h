#pragma once

#include <cstdint>

namespace aula8::c64::sid {

/// The phase accumulator and the four waveforms of one voice.
struct Oscillator {
    enum Control : std::uint8_t {
        Gate = 1,
        Sync = 2,
        Ring = 4,
        Test = 8,
        Triangle = 16,
        Sawtooth = 32,
        Pulse = 64,
        Noise = 128
    };
    static constexpr std::uint32_t topBit = 0x800000;

    std::uint32_t phase = 0; ///< 24 bits.
    std::uint32_t noise = 0x7ffffe;
    std::uint16_t frequency = 0;
    std::uint16_t pulseWidth = 0;
    std::uint8_t control = 0;

    void setControl(std::uint8_t value);
    void run(unsigned cycles);
    /// The cycles until the top bit next rises, which is when it restarts a voice that is synchronised to it.
    unsigned cyclesToRise() const;
    /// 12 bits. `previous` is the voice that modulates this one.
    unsigned output(const Oscillator& previous) const;

    void serialize(auto& archive) { archive(phase, noise, frequency, pulseWidth, control); }
};

} // namespace aula8::c64::sid
