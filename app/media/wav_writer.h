#pragma once

#include "app/media/resampler.h"

#include <QByteArray>

namespace aula8 {

/// Makes a WAV file of a machine's sound: mono, 16 bits, 44,100 samples a second.
class WavWriter {
public:
    explicit WavWriter(int machineRate);

    void add(std::span<const std::int16_t> samples);
    QByteArray finish() const;

private:
    Resampler m_resampler;
    QByteArray m_data;
};

} // namespace aula8
