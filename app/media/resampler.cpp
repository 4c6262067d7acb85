#include "app/media/resampler.h"

#include "compilers/support/error.h"

#include <QCoreApplication>

#include <speex/speex_resampler.h>

namespace aula8 {

Resampler::Resampler(int fromRate, int toRate)
    : m_state(speex_resampler_init(1, fromRate, toRate, SPEEX_RESAMPLER_QUALITY_DEFAULT, nullptr),
              speex_resampler_destroy),
      m_ratio(static_cast<double>(toRate) / fromRate) {
    if (!m_state)
        throw Error(QCoreApplication::translate("Resampler", "Sound cannot be converted from %1 Hz to %2 Hz.")
                        .arg(fromRate)
                        .arg(toRate));
}

std::vector<std::int16_t> Resampler::process(std::span<const std::int16_t> samples) {
    if (samples.empty())
        return {};
    constexpr std::size_t roomForRounding = 16;
    std::vector<std::int16_t> output(static_cast<std::size_t>(samples.size() * m_ratio) + roomForRounding);
    auto taken = static_cast<spx_uint32_t>(samples.size());
    auto made = static_cast<spx_uint32_t>(output.size());
    speex_resampler_process_int(m_state.get(), 0, samples.data(), &taken, output.data(), &made);
    output.resize(made);
    return output;
}

} // namespace aula8
