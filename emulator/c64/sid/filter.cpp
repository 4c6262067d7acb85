#include "emulator/c64/sid/filter.h"

#include "emulator/c64/timing.h"

#include <numbers>

namespace aula8::c64::sid {
namespace {

enum Mode : std::uint8_t { LowPass = 0x10, BandPass = 0x20, HighPass = 0x40, ThirdVoiceOff = 0x80 };

} // namespace

void Filter::configure(const std::array<std::uint8_t, 4>& registers) {
    // The data sheet's straight line from 30 Hz to 12 kHz; real 6581s each bend it in their own way.
    const float hertz = 30 + 5.8F * static_cast<float>(registers[1] << 3 | (registers[0] & 7));
    m_cutoff = 2 * std::numbers::pi_v<float> * hertz * cyclesPerStep / cyclesPerSecond;
    m_damping = 1 / (0.707F + static_cast<float>(registers[2] >> 4) / 15);
    m_filteredVoices = registers[2] & 7;
    m_mode = registers[3] & 0xf0;
    m_gain = static_cast<float>(registers[3] & 15) * 450;
}

int Filter::step(const std::array<float, 3>& voices) {
    // The 6581's mixer has a steady offset, which is what makes samples played on the volume register audible.
    float mixed = 0.6F;
    // A trace of input keeps the integrators from decaying into denormal numbers, which are slow.
    float input = 1e-6F;
    for (std::size_t voice = 0; voice < voices.size(); ++voice) {
        if (m_filteredVoices >> voice & 1)
            input += voices[voice];
        else if (voice < 2 || !(m_mode & ThirdVoiceOff))
            mixed += voices[voice];
    }

    m_lowPass += m_cutoff * m_bandPass;
    const float highPass = input - m_lowPass - m_damping * m_bandPass;
    m_bandPass += m_cutoff * highPass;
    mixed +=
        (m_mode & LowPass ? m_lowPass : 0) + (m_mode & BandPass ? m_bandPass : 0) + (m_mode & HighPass ? highPass : 0);
    return static_cast<int>(mixed * m_gain);
}

} // namespace aula8::c64::sid
