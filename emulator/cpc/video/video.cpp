#include "emulator/cpc/video/video.h"

#include <cstring>
#include <limits>

namespace aula8::cpc {

inline void Video::passOn(int events) {
    if ((events & Crtc::HsyncEnded) != 0) {
        const bool before = gateArray.interrupt();
        gateArray.hsyncEnded();
        m_interruptIsNew = gateArray.interrupt() != before;
    }
    if ((events & Crtc::VsyncBegan) != 0) {
        gateArray.vsyncBegan();
        monitor.vsyncBegan();
    }
    if ((events & Crtc::HsyncBegan) != 0) {
        gateArray.hsyncBegan();
        monitor.hsyncBegan(crtc.hsyncWidth());
    }
}

void Video::writeCrtc(std::uint8_t value) {
    passOn(crtc.write(value));
}

inline void Video::draw(int characters, const std::uint8_t* ram) {
    std::uint8_t* beam = monitor.beam();
    const bool blanked = crtc.hsync() || crtc.vsync();
    if (blanked || !crtc.displaying()) {
        std::memset(beam, blanked ? GateArray::black : gateArray.border(),
                    static_cast<std::size_t>(characters) * Monitor::pixelsPerMicrosecond);
        return;
    }
    const GateArray::Pixels* table = gateArray.pixelTable().data();
    const auto drawRun = [&](const std::uint8_t* bytes, int count) {
        for (; count > 0; --count, bytes += 2, beam += Monitor::pixelsPerMicrosecond) {
            std::memcpy(beam, &table[bytes[0]], sizeof *table);
            std::memcpy(beam + sizeof *table, &table[bytes[1]], sizeof *table);
        }
    };
    const int unbroken = std::min(characters, crtc.untilAddressJumps());
    drawRun(ram + crtc.address(), unbroken);
    drawRun(ram + crtc.address(unbroken), characters - unbroken);
}

void Video::catchUp(int time, const std::uint8_t* ram) {
    while (m_time < time) {
        const int span = std::min({time - m_time, crtc.spanLength(), monitor.untilSweepEnds()});
        if (monitor.drawsThisLine())
            draw(span, ram);
        m_time += span;
        m_interruptIsNew = false;
        monitor.advance(span);
        passOn(crtc.advance(span));
    }
}

int Video::deadline() const {
    const int untilInterrupt = m_interruptIsNew ? 1 : crtc.soonestHsyncEnd(gateArray.soonestInterrupt()) + 1;
    return m_time + std::min(monitor.soonestFrameEnd(), untilInterrupt);
}

Video::Unread Video::unread() const {
    if (!monitor.drawing())
        return {std::numeric_limits<int>::max() / 4};
    const int characters = crtc.untilLineEnd();
    const int until = m_time + characters;
    if (!crtc.displaying())
        return {until};
    if (characters > crtc.untilAddressJumps())
        return {until, 0, 0x10000};
    return {until, static_cast<unsigned>(crtc.address()), 2U * characters};
}

} // namespace aula8::cpc
