#pragma once

#include "app/media/resampler.h"

#include <QAudioSink>

namespace aula8 {

/// Plays a machine's sound on the default output, which it opens at the first sound that is not silence.
class Speaker {
public:
    explicit Speaker(int sampleRate) : m_sampleRate(sampleRate) {}

    void play(std::span<const std::int16_t> samples);

    /// What to multiply the frame period by, within half a percent of 1, so that the sound card's clock and ours do
    /// not drift apart into a gap.
    double pace() const;

private:
    void open();
    qsizetype queuedBytes() const { return m_sink->bufferSize() - m_sink->bytesFree(); }

    int m_sampleRate;
    bool m_triedToOpen = false;
    std::optional<Resampler> m_resampler;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_device = nullptr;
};

} // namespace aula8
