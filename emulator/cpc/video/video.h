#pragma once

#include "emulator/cpc/crtc/crtc.h"
#include "emulator/cpc/gate_array/gate_array.h"
#include "emulator/cpc/video/monitor.h"

namespace aula8::cpc {

/// The CRTC, the gate array and the monitor, which run in step. They lag behind the CPU, and catch up when it could
/// tell: at their ports, at the soonest moment that an interrupt or the frame's end can come, and before a write that
/// would change what the beam has already passed. Times are in microseconds from the frame's start.
class Video {
public:
    /// Writes to RAM need no catching up if they come before `until` and miss the `size` bytes from `first`.
    struct Unread {
        int until = 0;
        unsigned first = 0;
        unsigned size = 0;
    };

    Crtc crtc;
    GateArray gateArray;
    Monitor monitor;

    /// `ram` is the first 64K.
    void catchUp(int time, const std::uint8_t* ram);
    void writeCrtc(std::uint8_t value);

    /// The CPU sees an interrupt a microsecond after the sync that causes it.
    bool interrupt() const { return gateArray.interrupt() && !m_interruptIsNew; }
    int time() const { return m_time; }
    /// The CPU may run until then without looking at us.
    int deadline() const;
    Unread unread() const;

    /// Times count from here on.
    void beginFrame() {
        m_time = 0;
        monitor.beginFrame();
    }

    void serialize(auto& archive) { archive(crtc, gateArray, monitor, m_time, m_interruptIsNew); }

private:
    void draw(int characters, const std::uint8_t* ram);
    void passOn(int events);

    int m_time = 0;
    bool m_interruptIsNew = false;
};

} // namespace aula8::cpc
