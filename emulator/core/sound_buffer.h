#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace aula8 {

/// Turns changes of level into samples: each is the mean level over its clocks, less any steady offset. Several sources
/// may add their steps in any order. It is an output, like the picture, and no part of a machine's state.
class SoundBuffer {
public:
    explicit SoundBuffer(int clocksPerSample) : m_clocksPerSample(clocksPerSample) {}

    /// A frame that is not wanted ignores steps and gives no samples.
    void beginFrame(bool wanted) { m_wanted = wanted; }
    bool wanted() const { return m_wanted; }

    /// The level moves by `change`, in the units of a sample, at `clock` from the frame's start. A step past the
    /// frame's end sounds in the next frame.
    void addStep(int clock, int change) {
        if (m_wanted && change != 0)
            spreadStep(clock, change);
    }

    /// Makes the samples of a frame of that length. The next frame's clocks count from its end.
    void endFrame(int clocks);
    std::span<const std::int16_t> samples() const { return m_samples; }

    /// Back to silence, for a machine that starts again.
    void clear() { *this = SoundBuffer(m_clocksPerSample); }

private:
    void spreadStep(int clock, int change);

    int m_clocksPerSample;
    bool m_wanted = false;
    int m_phase = 0;                   ///< The clocks of the first sample that belong to the frame before.
    std::vector<std::int32_t> m_steps; ///< Each sample less the one before it, times m_clocksPerSample.
    double m_level = 0;
    std::vector<std::int16_t> m_samples;
};

} // namespace aula8
