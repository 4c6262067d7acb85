#include "emulator/chips/ay/ay.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace aula8 {
namespace {

namespace psg {

constexpr int channels = 3;
constexpr int noisePeriodRegister = 6;
constexpr int firstVolumeRegister = 8;
constexpr int envelopePeriodRegister = 11;
constexpr int envelopeShapeRegister = 13;
constexpr int followsEnvelope = 0x10;
constexpr int portIsOutput = 0x40;
constexpr int rampSteps = 16;

enum Shape { Hold = 1, Alternate = 2, Attack = 4, Continue = 8 };

/// The bits that each register has.
constexpr std::array<std::uint8_t, Ay::registerCount> registerMasks = {0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF,
                                                                       0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF};

/// The data sheet's converter: 3 dB a step. Three channels at full volume leave room in a sample for a beeper.
const std::array<int, 16> amplitudes = [] {
    std::array<int, 16> table{};
    for (int volume = 1; volume < 16; ++volume)
        table[volume] = static_cast<int>(7000 * std::exp2((volume - 15) / 2.0));
    return table;
}();

} // namespace psg

} // namespace

int Ay::Divider::ticksLeft(int period) const {
    return std::max(period - count, 1);
}

int Ay::Divider::advance(int ticks, int period) {
    const int beyond = ticks - ticksLeft(period);
    if (beyond < 0) {
        count += ticks;
        return 0;
    }
    count = beyond % period;
    return 1 + beyond / period;
}

void Ay::write(std::uint8_t value, int clock, SoundBuffer& sound) {
    if (m_selected >= registerCount)
        return;
    catchUp(clock, sound);
    const int before = level();
    m_registers[m_selected] = value & psg::registerMasks[m_selected];
    if (m_selected == psg::envelopeShapeRegister)
        m_envelope.count = m_envelopeStep = 0;
    sound.addStep(clock, level() - before);
}

std::uint8_t Ay::read(std::uint8_t portPins) const {
    if (m_selected >= registerCount)
        return 0xFF;
    if (m_selected < portRegister)
        return m_registers[m_selected];
    // A read gives the pins, which an output can only pull low. The second port has no pins on this chip.
    const bool output = m_registers[mixerRegister] & psg::portIsOutput << (m_selected - portRegister);
    return (output ? m_registers[m_selected] : 0xFF) & (m_selected == portRegister ? portPins : 0xFF);
}

void Ay::endFrame(int clocks, SoundBuffer& sound) {
    catchUp(clocks, sound);
    m_clock -= clocks;
}

void Ay::catchUp(int clock, SoundBuffer& sound) {
    int heard = level();
    for (int remaining = (clock - m_clock) / m_clocksPerTick; remaining > 0;) {
        const int ticks = sound.wanted() ? std::min(remaining, ticksToNextChange()) : remaining;
        advance(ticks);
        remaining -= ticks;
        const int now = level();
        sound.addStep(m_clock, now - heard);
        heard = now;
    }
}

void Ay::advance(int ticks) {
    m_clock += ticks * m_clocksPerTick;
    for (int channel = 0; channel < psg::channels; ++channel)
        m_toneLevels ^= (m_tones[channel].advance(ticks, tonePeriod(channel)) & 1) << channel;

    // A 17-bit shift register fed by bits 0 and 3, so 14 new bits can be worked out at once.
    for (int shifts = m_noise.advance(ticks, noisePeriod()); shifts > 0; shifts -= 14) {
        const int count = std::min(shifts, 14);
        const std::uint32_t fed = (m_noiseBits ^ m_noiseBits >> 3) & ((1U << count) - 1);
        m_noiseBits = m_noiseBits >> count | fed << (17 - count);
    }

    m_envelopeStep += m_envelope.advance(ticks, envelopePeriod());
    if (m_envelopeStep >= psg::rampSteps)
        m_envelopeStep = psg::rampSteps + (m_envelopeStep - psg::rampSteps) % (2 * psg::rampSteps);
}

int Ay::ticksToNextChange() const {
    int ticks = std::numeric_limits<int>::max();
    for (int channel = 0; channel < psg::channels; ++channel) {
        const int volume = m_registers[psg::firstVolumeRegister + channel];
        const int muted = m_registers[mixerRegister] >> channel;
        if (volume == 0)
            continue;
        if (!(muted & 1))
            ticks = std::min(ticks, m_tones[channel].ticksLeft(tonePeriod(channel)));
        if (!(muted & 8))
            ticks = std::min(ticks, m_noise.ticksLeft(noisePeriod()));
        if (volume & psg::followsEnvelope)
            ticks = std::min(ticks, m_envelope.ticksLeft(envelopePeriod()));
    }
    return ticks;
}

int Ay::tonePeriod(int channel) const {
    return std::max(m_registers[2 * channel] | m_registers[2 * channel + 1] << 8, 1);
}

int Ay::noisePeriod() const {
    return 2 * std::max<int>(m_registers[psg::noisePeriodRegister], 1);
}

int Ay::envelopePeriod() const {
    return std::max(2 * (m_registers[psg::envelopePeriodRegister] | m_registers[psg::envelopePeriodRegister + 1] << 8),
                    1);
}

int Ay::envelopeVolume() const {
    const int shape = m_registers[psg::envelopeShapeRegister];
    const int ramp = m_envelopeStep / psg::rampSteps;
    const bool attack = shape & psg::Attack;
    const bool alternate = shape & psg::Alternate;
    if (ramp > 0 && !(shape & psg::Continue))
        return 0;
    if (ramp > 0 && (shape & psg::Hold))
        return attack != alternate ? 15 : 0;
    const bool rising = attack != (alternate && ramp == 1);
    const int step = m_envelopeStep % psg::rampSteps;
    return rising ? step : 15 - step;
}

int Ay::level() const {
    const int mixer = m_registers[mixerRegister];
    const int open = (m_toneLevels | mixer) & ((m_noiseBits & 1 ? 7 : 0) | mixer >> 3);
    int sum = 0;
    for (int channel = 0; channel < psg::channels; ++channel) {
        const int volume = m_registers[psg::firstVolumeRegister + channel];
        if (open >> channel & 1)
            sum += psg::amplitudes[volume & psg::followsEnvelope ? envelopeVolume() : volume];
    }
    return sum;
}

} // namespace aula8
