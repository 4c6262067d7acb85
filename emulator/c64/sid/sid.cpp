#include "emulator/c64/sid/sid.h"

namespace aula8::c64::sid {
namespace {

constexpr int registersPerVoice = 7;
enum Register : std::uint8_t { FirstOfFilter = 0x15, PaddleX = 0x19, PaddleY, ThirdOscillator, ThirdEnvelope };

} // namespace

void Sid::runThrough(Cycle cycle) {
    while (m_next <= cycle) {
        const Cycle toSample =
            m_sound.wanted() ? Filter::cyclesPerStep - m_next % Filter::cyclesPerStep : cyclesPerFrame;
        const Cycle cycles = std::min(toSample, cycle + 1 - m_next);
        run(cycles);
        m_next += cycles;
        if (m_sound.wanted() && cycles == toSample)
            sample();
    }
}

void Sid::run(unsigned cycles) {
    for (Envelope& envelope : m_envelopes)
        envelope.run(cycles);
    if ((m_oscillators[0].control | m_oscillators[1].control | m_oscillators[2].control) & Oscillator::Sync)
        return runSynchronised(cycles);
    for (Oscillator& oscillator : m_oscillators)
        oscillator.run(cycles);
}

void Sid::runSynchronised(unsigned cycles) {
    while (cycles > 0) {
        std::array<unsigned, voiceCount> rises{};
        std::ranges::transform(m_oscillators, rises.begin(), &Oscillator::cyclesToRise);
        const unsigned stretch = std::min(cycles, std::ranges::min(rises));
        const auto restarts = [&](int voice) {
            return (m_oscillators[voice].control & Oscillator::Sync) && rises[previous(voice)] == stretch;
        };
        for (int voice = 0; voice < voiceCount; ++voice) {
            m_oscillators[voice].run(stretch);
            // A voice that is itself restarted as its top bit rises restarts no other.
            if (restarts(voice) && !restarts(previous(voice)))
                m_oscillators[voice].phase = 0;
        }
        cycles -= stretch;
    }
}

void Sid::sample() {
    std::array<float, voiceCount> voices{};
    for (int voice = 0; voice < voiceCount; ++voice) {
        const Oscillator& oscillator = m_oscillators[voice];
        const int wave =
            oscillator.control & 0xf0 ? static_cast<int>(oscillator.output(m_oscillators[previous(voice)])) - 0x800 : 0;
        voices[voice] = static_cast<float>(wave * m_envelopes[voice].level()) * (1.0F / (0x800 * 0xff));
    }
    const int level = m_filter.step(voices);
    m_sound.addStep(static_cast<int>(m_next - m_frameStart), level - m_level.value_or(level));
    m_level = level;
}

void Sid::beginFrame(Cycle start, bool soundWanted) {
    m_frameStart = start;
    m_sound.beginFrame(soundWanted);
    m_filter.configure(m_filterRegisters);
    if (!soundWanted)
        m_level.reset();
}

std::uint8_t Sid::peek(int address) const {
    switch (address) {
    case PaddleX:
    case PaddleY:
        return 0xff;
    case ThirdOscillator:
        return m_oscillators[2].output(m_oscillators[1]) >> 4;
    case ThirdEnvelope:
        return m_envelopes[2].level();
    default:
        return m_next <= m_busFadesAt ? m_busValue : 0;
    }
}

std::uint8_t Sid::read(int address, Cycle cycle) {
    runThrough(cycle);
    const std::uint8_t value = peek(address);
    if (address >= PaddleX && address <= ThirdEnvelope)
        driveBus(value, cycle);
    return value;
}

void Sid::write(int address, std::uint8_t value, Cycle cycle) {
    runThrough(cycle);
    driveBus(value, cycle);
    if (address < PaddleX)
        m_written[address] = value;
    if (address < FirstOfFilter) {
        writeVoice(address / registersPerVoice, address % registersPerVoice, value);
    } else if (address < PaddleX) {
        m_filterRegisters[address - FirstOfFilter] = value;
        m_filter.configure(m_filterRegisters);
    }
}

void Sid::writeVoice(int voice, int address, std::uint8_t value) {
    Oscillator& oscillator = m_oscillators[voice];
    if (address < 4) {
        std::uint16_t& word = address < 2 ? oscillator.frequency : oscillator.pulseWidth;
        word = address % 2 == 0 ? (word & 0xff00) | value : (word & 0x00ff) | value << 8;
        oscillator.pulseWidth &= 0xfff;
    } else if (address == 4) {
        oscillator.setControl(value);
        m_envelopes[voice].setGate(value & Oscillator::Gate);
    } else if (address == 5) {
        m_envelopes[voice].setAttackDecay(value);
    } else {
        m_envelopes[voice].setSustainRelease(value);
    }
}

void Sid::driveBus(std::uint8_t value, Cycle cycle) {
    constexpr int cyclesToFade = 0x1d00;
    m_busValue = value;
    m_busFadesAt = cycle + cyclesToFade;
}

} // namespace aula8::c64::sid
