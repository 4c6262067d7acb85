#include "emulator/c64/sid/oscillator.h"

#include <array>
#include <limits>

namespace aula8::c64::sid {
namespace {

/// The bits of the shift register that make the noise waveform, from its highest.
constexpr std::array noiseTaps = {20, 18, 14, 11, 9, 5, 2, 0};
constexpr std::uint32_t noiseTapBits = [] {
    std::uint32_t bits = 0;
    for (const int tap : noiseTaps)
        bits |= 1U << tap;
    return bits;
}();

} // namespace

void Oscillator::setControl(std::uint8_t value) {
    if (value & Test) {
        phase = 0;
    } else if (control & Test) {
        // The shift that the test bit held half done ends with a forced input; that revives a register full of zeros.
        noise = (noise << 1 | (~noise >> 17 & 1)) & 0x7fffff;
    }
    control = value;
}

void Oscillator::run(unsigned cycles) {
    if (control & Test)
        return;
    const std::uint64_t reached = phase + std::uint64_t{frequency} * cycles;
    // Noise steps whenever bit 19 rises. Another waveform on the same outputs pulls the register's bits down.
    const std::uint32_t kept = (control & 0xf0) > Noise ? 0x7fffff & ~noiseTapBits : 0x7fffff;
    for (auto steps = ((reached + 0x80000) >> 20) - ((phase + 0x80000) >> 20); steps > 0; --steps)
        noise = (noise << 1 | ((noise >> 22 ^ noise >> 17) & 1)) & kept;
    phase = reached & 0xffffff;
}

unsigned Oscillator::cyclesToRise() const {
    if (frequency == 0 || (control & Test))
        return std::numeric_limits<unsigned>::max();
    return ((topBit - 1 - phase) & 0xffffff) / frequency + 1;
}

unsigned Oscillator::output(const Oscillator& previous) const {
    if (!(control & 0xf0))
        return 0;
    unsigned value = 0xfff;
    if (control & Triangle) {
        const bool falling = (control & Ring ? phase ^ ~previous.phase : phase) & topBit;
        value &= (falling ? ~phase : phase) >> 11 & 0xffe;
    }
    if (control & Sawtooth)
        value &= phase >> 12;
    if ((control & Pulse) && !(control & Test) && phase >> 12 < pulseWidth)
        value = 0;
    if (control & Noise) {
        unsigned bits = 0;
        for (const int tap : noiseTaps)
            bits = bits << 1 | (noise >> tap & 1);
        value &= bits << 4;
    }
    return value;
}

} // namespace aula8::c64::sid
