#include "emulator/cpc/gate_array/gate_array.h"

#include <utility>

namespace aula8::cpc {
namespace {

/// By the number that is written to the chip. Five of the 32 repeat a colour.
constexpr std::array<std::uint8_t, 32> colourOfHardwareNumber = {
    13, 13, 19, 25, 1, 7, 10, 16, 7, 25, 24, 26, 6, 8, 15, 17, 1, 19, 18, 20, 0, 2, 9, 11, 4, 22, 21, 23, 3, 5, 12, 14};

/// The pen of each eighth of a screen byte. Mode 3 has the wide pixels of mode 0 and the four pens of mode 1.
constexpr int penAt(int mode, int byte, int eighth) {
    const int shifted = byte << (mode == 2 ? eighth : mode == 1 ? eighth / 2 : eighth / 4);
    const int pen = (shifted >> 7 & 1) | (shifted >> 2 & 2) | (shifted >> 3 & 4) | (shifted << 2 & 8);
    return pen & (mode == 0 ? 15 : mode == 2 ? 1 : 3);
}

constexpr auto pensOfBytes = [] {
    std::array<GateArray::PixelTable, 4> pens{};
    for (int mode = 0; mode < 4; ++mode)
        for (int byte = 0; byte < 256; ++byte)
            for (int eighth = 0; eighth < 8; ++eighth)
                pens[mode][byte][eighth] = penAt(mode, byte, eighth);
    return pens;
}();

} // namespace

void GateArray::write(std::uint8_t value) {
    switch (value & 0xC0) {
    case SelectPen:
        m_pen = (value & borderPen) != 0 ? borderPen : value & 15;
        break;
    case SetColour: {
        const std::uint8_t colour = colourOfHardwareNumber[value & 31];
        m_tableIsStale |= std::exchange(m_colours[m_pen], colour) != colour && m_pen != borderPen;
        break;
    }
    case Configure:
        m_nextMode = value & 3;
        if ((value & 0x10) != 0)
            setInterruptState(0, false);
        break;
    default:
        break;
    }
}

void GateArray::makePixelTable() {
    for (int byte = 0; byte < 256; ++byte)
        for (int eighth = 0; eighth < 8; ++eighth)
            m_table[byte][eighth] = m_colours[pensOfBytes[m_mode][byte][eighth]];
    m_tableIsStale = false;
}

} // namespace aula8::cpc
