#include "emulator/core/sound_buffer.h"

#include <algorithm>
#include <cmath>

namespace aula8 {

void SoundBuffer::spreadStep(int clock, int change) {
    const int position = std::max(clock + m_phase, 0);
    const std::size_t sample = position / m_clocksPerSample;
    const int before = position % m_clocksPerSample;
    if (m_steps.size() < sample + 2)
        m_steps.resize(sample + 2);
    m_steps[sample] += change * (m_clocksPerSample - before);
    m_steps[sample + 1] += change * before;
}

void SoundBuffer::endFrame(int clocks) {
    const std::size_t count = (clocks + m_phase) / m_clocksPerSample;
    m_phase = (clocks + m_phase) % m_clocksPerSample;
    if (!m_wanted) {
        m_samples.clear();
        m_steps.clear();
        m_level = 0;
        return;
    }

    // The level leaks away as through a coupling capacitor: a high-pass filter near 17 Hz at 55,000 samples a second.
    constexpr double kept = 1 - 1.0 / 512;
    const double scale = 1.0 / m_clocksPerSample;
    m_steps.resize(std::max(m_steps.size(), count));
    m_samples.resize(count);
    for (std::size_t sample = 0; sample < count; ++sample) {
        m_level = m_level * kept + m_steps[sample] * scale;
        m_samples[sample] = static_cast<std::int16_t>(std::clamp(m_level, -32767.0, 32767.0));
    }
    m_steps.erase(m_steps.begin(), m_steps.begin() + static_cast<std::ptrdiff_t>(count));
    // Left to decay, the level would become a denormal number, which is slow.
    if (std::abs(m_level) < 0.01)
        m_level = 0;
}

} // namespace aula8
