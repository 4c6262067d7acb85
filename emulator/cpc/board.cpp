#include "emulator/cpc/board.h"

#include <limits>

namespace aula8::cpc {
namespace {

/// The microsecond in which the CPU's next memory cycle starts.
int microsecondOf(int clock) {
    return (clock + tStatesPerMicrosecond - 1) >> 2;
}

/// The first clock that belongs to that microsecond.
int firstClockOf(int microsecond) {
    return (microsecond - 1) * tStatesPerMicrosecond + 1;
}

// Each device looks at a bit or two of the port's high byte, so one write can reach several.
bool reachesGateArray(std::uint16_t port) {
    return (port & 0xC000) == 0x4000;
}
bool reachesRamSwitch(std::uint16_t port) {
    return (port & 0x8000) == 0;
}
bool reachesCrtc(std::uint16_t port) {
    return (port & 0x4000) == 0;
}
bool reachesPpi(std::uint16_t port) {
    return (port & 0x0800) == 0;
}
int functionOf(std::uint16_t port) {
    return port >> 8 & 3;
}

enum CrtcFunction { SelectRegister, WriteRegister, ReadStatus, ReadRegister };

/// Port B of the PPI, less the vertical sync: made by Amstrad, 50 Hz, no expansion, no printer, no tape.
constexpr std::uint8_t steadyStatus = 0x5E;

} // namespace

void Board::powerOn() {
    cpu = {};
    memory.powerOn();
    video = {};
    ppi = {};
    ay = newAy();
    keysDown = {};
    wasReset = false;
    resetFrom = 0;
    m_clock = 0;
    sound.clear();
}

void Board::restored() {
    memory.restored();
    video.gateArray.restored();
}

bool Board::run(FrameOutputs outputs, int tStates, AccessLog* log) {
    video.monitor.setDrawing(outputs.picture);
    sound.beginFrame(outputs.sound);
    m_stopAt = m_clock + tStates;
    catchUp(m_clock);
    while (!video.monitor.frameEnded()) {
        if (m_clock >= m_stopAt)
            return false;
        log ? runCpu(*log) : runCpu();
        catchUp(m_clock);
    }
    endFrame();
    return true;
}

void Board::runFrame(FrameOutputs outputs) {
    run(outputs, std::numeric_limits<int>::max() / 2);
}

void Board::catchUp(int clock) {
    video.catchUp(microsecondOf(clock), memory.ram().data());
    m_deadline = std::min(m_stopAt, firstClockOf(video.deadline()));
    m_unread = video.unread();
    m_unread.until = firstClockOf(m_unread.until);
}

void Board::endFrame() {
    const int length = video.time() * tStatesPerMicrosecond;
    ay.endFrame(length, sound);
    sound.endFrame(length);
    video.beginFrame();
    m_clock -= length;
}

void Board::passResetEntry() {
    if (!memory.lowerRomOn() || wasReset)
        return;
    wasReset = true;
    const auto stacked = [&](int offset) { return memory.ram()[memory.place(cpu.sp + offset)]; };
    resetFrom = z80::word(stacked(1), stacked(0));
}

std::uint8_t Board::statusPins() const {
    return steadyStatus | static_cast<int>(video.crtc.vsync());
}

std::uint8_t Board::in(std::uint16_t port, int clock) {
    std::uint8_t value = 0xFF;
    if (reachesCrtc(port) && functionOf(port) == ReadRegister)
        value = video.crtc.read();
    if (!reachesPpi(port))
        return value;
    std::uint8_t pins = 0xFF;
    if (functionOf(port) == Ppi::B) {
        catchUp(clock);
        pins = statusPins();
    } else if (functionOf(port) == Ppi::A && ppi.soundFunction() == Ppi::SoundFunction::Read) {
        const int line = ppi.keyboardLine();
        pins = ay.read(line < keyLines ? ~keysDown[line] : 0xFF);
    }
    return value & ppi.read(functionOf(port), pins);
}

void Board::out(std::uint16_t port, std::uint8_t value, int clock) {
    const int request = value & 0xC0;
    if (reachesRamSwitch(port) && request == GateArray::SelectRam)
        memory.switchRam(value);
    if (reachesGateArray(port)) {
        catchUp(clock);
        video.gateArray.write(value);
        if (request == GateArray::Configure)
            memory.switchRoms(value);
    }
    if (reachesCrtc(port) && functionOf(port) == SelectRegister)
        video.crtc.select(value);
    if (reachesCrtc(port) && functionOf(port) == WriteRegister) {
        catchUp(clock);
        video.writeCrtc(value);
        catchUp(clock);
    }
    if (reachesPpi(port)) {
        ppi.write(functionOf(port), value);
        if (ppi.soundFunction() == Ppi::SoundFunction::Select)
            ay.select(ppi.read(Ppi::A));
        else if (ppi.soundFunction() == Ppi::SoundFunction::Write)
            ay.write(ppi.read(Ppi::A), clock, sound);
    }
}

} // namespace aula8::cpc
