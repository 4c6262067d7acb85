#pragma once

#include "emulator/core/description.h"

namespace aula8::zx {

/// The 40 keys in the order of the matrix, then the Kempston joystick in the order of its bits.
std::vector<Key> describeKeys();
std::vector<Chord> describeChords();

class Keyboard {
public:
    void setKeys(const KeySet& down);

    /// Five bits, low for a key that is down in any half-row whose address line is low.
    std::uint8_t readMatrix(std::uint8_t addressLines) const;
    std::uint8_t readKempston() const;

private:
    std::uint64_t m_down = 0; ///< A bit for each KeyId.
};

} // namespace aula8::zx
