#pragma once

#include "emulator/core/description.h"

#include <array>

namespace aula8::c64 {

/// The first 64 keys are the matrix: eight times the line of CIA 1's port A, plus the line of its port B. A joystick
/// has five, in the order of its bits.
constexpr KeyId restoreKey = 64;
constexpr KeyId firstKeyOfJoystick2 = 65;
constexpr KeyId firstKeyOfJoystick1 = 70;

std::vector<Key> keyboardKeys();
std::vector<Chord> keyboardChords(const MachineDescription& machine);

/// The levels on CIA 1's two ports.
struct PortLevels {
    std::uint8_t a;
    std::uint8_t b;
};

/// The keyboard and both joysticks, which share CIA 1's ports.
class Keyboard {
public:
    void set(const KeySet& down);
    bool restoreDown() const { return m_restore; }

    /// A low line pulls down every line that closed keys join it to.
    PortLevels levels(PortLevels driven) const;

private:
    std::array<std::uint8_t, 8> m_matrix{};
    std::uint8_t m_joystick1 = 0;
    std::uint8_t m_joystick2 = 0;
    bool m_restore = false;
};

} // namespace aula8::c64
