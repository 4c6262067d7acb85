#include "app/machine/control/speaker.h"

#include <QMediaDevices>

namespace aula8 {

constexpr int speakerRate = 48000;
constexpr int speakerBufferMicroseconds = 120'000;

void Speaker::play(std::span<const std::int16_t> samples) {
    if (!m_triedToOpen && std::ranges::any_of(samples, [](std::int16_t sample) { return sample != 0; }))
        open();
    if (!m_device)
        return;
    const std::vector<std::int16_t> resampled = m_resampler->process(samples);
    m_device->write(reinterpret_cast<const char*>(resampled.data()), std::span(resampled).size_bytes());
}

double Speaker::pace() const {
    if (!m_device || m_sink->bufferSize() <= 0)
        return 1;
    const double fullness = std::clamp(static_cast<double>(queuedBytes()) / m_sink->bufferSize(), 0.0, 1.0);
    return 1 + (fullness - 0.5) / 100;
}

void Speaker::open() {
    m_triedToOpen = true;
    const QAudioDevice output = QMediaDevices::defaultAudioOutput();
    if (output.isNull())
        return;

    QAudioFormat format;
    format.setSampleRate(speakerRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_resampler.emplace(m_sampleRate, speakerRate);
    m_sink = std::make_unique<QAudioSink>(output, format);
    m_sink->setBufferSize(format.bytesForDuration(speakerBufferMicroseconds));
    m_device = m_sink->start();
    // Half a buffer of silence is the slack for a frame that comes late.
    if (m_device)
        m_device->write(QByteArray(format.bytesForDuration(speakerBufferMicroseconds / 2), 0));
}

} // namespace aula8
