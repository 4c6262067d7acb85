#pragma once

#include "emulator/c64/vic/canvas.h"

namespace aula8::c64::vic {

/// Up to 64 pixels of one sprite, as two planes with the pixel `start` in the top bit.
struct Strip {
    int sprite;
    int start;
    std::uint64_t high;
    std::uint64_t low;

    std::uint64_t opaque() const { return high | low; }
};

/// All that the sprites show in some pixels of a line, in order of priority.
struct Strips {
    std::array<Strip, 3 * spriteCount> items; // Two events can cut a sprite's line.
    int count = 0;
};

/// The eight shift registers that turn the sprites' rows into pixels.
class SpriteLayer {
public:
    /// Whether a sprite could show anything before the end of the line's graphics.
    bool busy() const { return m_armed | m_shifting; }

    /// Makes the pixels from `from` up to `to`.
    void run(int from, int to, const Registers& registers, const Line& line, Strips& strips);
    /// Sprites that change to or from multicolour while they are shown lose their place in the pair.
    void multicolourChanged(std::uint8_t sprites);

    void serialize(auto& archive) { archive(m_shifters, m_armed, m_shifting); }

private:
    struct Shifter {
        std::uint32_t row = 0;   ///< What is left of it, from bit 23 down.
        std::uint16_t value = 0; ///< The last pixel's two bits.
        bool shiftsNow = true;   ///< False in the second pixel of a wide one.
        bool pairStarts = true;
    };

    void runSprite(int sprite, int from, int to, const Registers& registers, const Line& line, Strips& strips);
    void show(int sprite, int from, int to, const Registers& registers, Strips& strips);
    Strip shiftOut(int sprite, int from, int to, const Registers& registers);
    void stop(int sprite);

    std::array<Shifter, spriteCount> m_shifters{};
    std::uint8_t m_armed = 0; ///< Those that will start when the beam reaches their X.
    std::uint8_t m_shifting = 0;
};

} // namespace aula8::c64::vic
