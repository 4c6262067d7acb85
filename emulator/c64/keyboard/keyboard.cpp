#include "emulator/c64/keyboard/keyboard.h"

namespace aula8::c64 {

void Keyboard::set(const KeySet& down) {
    const auto bits = [&](KeyId first, unsigned mask) { return (down >> first & KeySet(mask)).to_ulong(); };
    for (KeyId line = 0; line < 8; ++line)
        m_matrix[line] = bits(line * 8, 0xff);
    m_joystick1 = bits(firstKeyOfJoystick1, 0x1f);
    m_joystick2 = bits(firstKeyOfJoystick2, 0x1f);
    m_restore = down[restoreKey];
}

PortLevels Keyboard::levels(PortLevels driven) const {
    std::uint8_t lowA = ~driven.a | m_joystick2;
    std::uint8_t lowB = ~driven.b | m_joystick1;
    for (int before = -1; before != (lowA << 8 | lowB);) {
        before = lowA << 8 | lowB;
        for (std::size_t line = 0; line < m_matrix.size(); ++line) {
            if (m_matrix[line] & lowB)
                lowA |= 1 << line;
            if (lowA >> line & 1)
                lowB |= m_matrix[line];
        }
    }
    return {static_cast<std::uint8_t>(~lowA), static_cast<std::uint8_t>(~lowB)};
}

} // namespace aula8::c64
