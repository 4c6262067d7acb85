#pragma once

#include <cstdint>

namespace aula8::cpc {

/// The 8255 parallel interface, in its simple mode 0. Port A is the sound chip's data bus, B reads the machine's
/// status, and C drives the sound chip and picks a line of the keyboard.
class Ppi {
public:
    enum Port { A, B, C, Control };
    enum class SoundFunction { None, Read, Write, Select };

    void write(int port, std::uint8_t value) {
        if (port != Control) {
            m_latches[port] = value;
        } else if ((value & 0x80) != 0) {
            m_control = value;
            m_latches[A] = m_latches[B] = m_latches[C] = 0;
        } else {
            const int bit = 1 << (value >> 1 & 7);
            m_latches[C] = (value & 1) != 0 ? m_latches[C] | bit : m_latches[C] & ~bit;
        }
    }

    /// What the port gives while the outside world puts `pins` on it.
    std::uint8_t read(int port, std::uint8_t pins = 0xFF) const {
        if (port == Control)
            return 0xFF;
        const int inputs = port == A   ? inputBits(0x10, 0xFF)
                           : port == B ? inputBits(0x02, 0xFF)
                                       : inputBits(0x08, 0xF0) | inputBits(0x01, 0x0F);
        return (pins & inputs) | (m_latches[port] & ~inputs);
    }

    SoundFunction soundFunction() const { return static_cast<SoundFunction>(read(C, 0) >> 6); }
    int keyboardLine() const { return read(C, 0) & 15; }

private:
    int inputBits(int controlBit, int bits) const { return (m_control & controlBit) != 0 ? bits : 0; }

    std::uint8_t m_latches[3] = {};
    std::uint8_t m_control = 0x9B; ///< Every port is an input after a reset.
};

} // namespace aula8::cpc
