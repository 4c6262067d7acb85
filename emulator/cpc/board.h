#pragma once

#include "emulator/chips/ay/ay.h"
#include "emulator/cpc/memory/memory.h"
#include "emulator/cpc/ppi/ppi.h"
#include "emulator/cpc/video/video.h"
#include "emulator/cpu/z80/registers.h"

namespace aula8::cpc {

constexpr int tStatesPerMicrosecond = 4;
constexpr int tStatesPerSecond = 4'000'000;
constexpr int tStatesPerSample = 64;
constexpr int usualFrameTStates = 312 * 64 * tStatesPerMicrosecond;

/// The chips and the wires between them. The clock counts T-states from the frame's start.
class Board {
public:
    static constexpr int keyLines = 10;

    Board(ByteView rom, int ramBanks) : memory(rom, ramBanks) {}

    z80::Registers cpu;
    Memory memory;
    Video video;
    Ppi ppi;
    Ay ay = newAy();
    std::array<std::uint8_t, keyLines> keysDown{};
    bool wasReset = false;       ///< The CPU has been through the firmware's reset entry.
    std::uint16_t resetFrom = 0; ///< What was on top of the stack then.
    SoundBuffer sound{tStatesPerSample};

    void powerOn();
    /// Runs whole instructions for at least that long, or to the end of the frame. True if the frame ended.
    bool run(FrameOutputs outputs, int tStates, AccessLog* log = nullptr);
    void runFrame(FrameOutputs outputs);
    int clock() const { return m_clock; }
    /// What port B of the PPI is given.
    std::uint8_t statusPins() const;

    std::uint8_t in(std::uint16_t port, int clock);
    void out(std::uint16_t port, std::uint8_t value, int clock);

    void serialize(auto& archive) { archive(cpu, memory, video, ppi, ay, keysDown, wasReset, resetFrom, m_clock); }
    void restored();

private:
    class Bus;

    static Ay newAy() { return Ay(8 * tStatesPerMicrosecond); }

    void runCpu();
    void runCpu(AccessLog& log);
    void catchUp(int clock);
    void endFrame();
    void passResetEntry();

    int m_clock = 0;
    // What the CPU's inner loop needs of the video, in T-states. catchUp() renews them.
    int m_deadline = 0;
    Video::Unread m_unread;
    int m_stopAt = 0;
};

} // namespace aula8::cpc
