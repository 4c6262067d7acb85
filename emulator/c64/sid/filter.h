#pragma once

#include <array>
#include <cstdint>

namespace aula8::c64::sid {

/// The analogue end of the chip: filter, mixer and volume. No program can observe it, so like the sound it is no part
/// of the state, and it runs only while sound is wanted.
class Filter {
public:
    static constexpr int cyclesPerStep = 6;

    /// From the registers $D415 to $D418.
    void configure(const std::array<std::uint8_t, 4>& registers);
    /// Takes each voice from -1 to 1, and returns the level in the units of a sample.
    int step(const std::array<float, 3>& voices);

private:
    float m_cutoff = 0;
    float m_damping = 1;
    float m_gain = 0;
    std::uint8_t m_filteredVoices = 0;
    std::uint8_t m_mode = 0;
    float m_lowPass = 0;
    float m_bandPass = 0;
};

} // namespace aula8::c64::sid
