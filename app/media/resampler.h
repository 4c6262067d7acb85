#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

struct SpeexResamplerState_;

namespace aula8 {

/// Changes the rate of a stream of mono samples, piece by piece.
class Resampler {
public:
    /// Throws Error.
    Resampler(int fromRate, int toRate);

    std::vector<std::int16_t> process(std::span<const std::int16_t> samples);

private:
    std::unique_ptr<SpeexResamplerState_, void (*)(SpeexResamplerState_*)> m_state;
    double m_ratio;
};

} // namespace aula8
