#pragma once

#include "emulator/c64/sid/envelope.h"
#include "emulator/c64/sid/filter.h"
#include "emulator/c64/sid/oscillator.h"
#include "emulator/c64/timing.h"
#include "emulator/core/sound_buffer.h"

#include <optional>

namespace aula8::c64::sid {

/// A 6581. Oscillators and envelopes reach the same state whether they jump ahead or are sampled on the way.
class Sid {
public:
    static constexpr int cyclesPerSample = 3 * Filter::cyclesPerStep;

    /// Every cycle up to and including `cycle`.
    void runThrough(Cycle cycle);

    std::uint8_t peek(int address) const;
    std::uint8_t read(int address, Cycle cycle);
    void write(int address, std::uint8_t value, Cycle cycle);
    /// The registers that cannot be read.
    const auto& written() const { return m_written; }

    void beginFrame(Cycle start, bool soundWanted);
    void endFrame() { m_sound.endFrame(cyclesPerFrame); }
    std::span<const std::int16_t> samples() const { return m_sound.samples(); }

    void serialize(auto& archive) {
        archive(m_oscillators, m_envelopes, m_filterRegisters, m_written, m_next, m_busValue, m_busFadesAt);
    }

private:
    static constexpr int voiceCount = 3;
    static constexpr int previous(int voice) { return (voice + voiceCount - 1) % voiceCount; }

    void run(unsigned cycles);
    void runSynchronised(unsigned cycles);
    void sample();
    void writeVoice(int voice, int address, std::uint8_t value);
    void driveBus(std::uint8_t value, Cycle cycle);

    std::array<Oscillator, voiceCount> m_oscillators{};
    std::array<Envelope, voiceCount> m_envelopes{};
    std::array<std::uint8_t, 4> m_filterRegisters{};
    std::array<std::uint8_t, 25> m_written{};
    Cycle m_next = 0;
    std::uint8_t m_busValue = 0; ///< What write-only registers read as, until it leaks away.
    Cycle m_busFadesAt = 0;

    // None of the rest is state.
    Filter m_filter;
    SoundBuffer m_sound{cyclesPerSample};
    Cycle m_frameStart = 0;
    std::optional<int> m_level; ///< Absent before the first sample, so that sound begins with no click.
};

} // namespace aula8::c64::sid
