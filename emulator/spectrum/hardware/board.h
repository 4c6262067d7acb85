#pragma once

#include "emulator/chips/ay/ay.h"
#include "emulator/spectrum/hardware/keyboard.h"
#include "emulator/spectrum/hardware/tape_deck.h"
#include "emulator/spectrum/hardware/video.h"

namespace aula8::zx {

/// The chips of a Spectrum and the wiring between them.
struct Board {
    static constexpr int tStatesPerAyTick = 16;

    /// The state that belongs to no chip.
    struct Latches {
        int time = 0; ///< In T-states from the start of the frame's interrupt.
        std::uint8_t ulaPort = 0;
        std::uint8_t frameCount = 0; ///< For FLASH.
        bool issue2 = false;         ///< Old boards echo MIC as well as EAR.
        bool wasReset = false;
        std::uint16_t lastAddressInRam = 0; ///< Of an instruction.
        std::uint16_t resetFrom = 0;
        int blocksLoaded = 0;
        int blockThatBasicRefused = 0;
    };

    Board(Variant model, ByteView editorRom, ByteView basicRom);

    void powerOn();

    void beginFrame(FrameOutputs outputs);
    /// Stops at the first boundary between instructions from that time on, which must lie within the frame.
    void runUntil(int time, AccessLog* log = nullptr);
    bool frameIsOver() const { return latches.time >= timing.frameLength; }
    void endFrame();

    /// Both take the time at which the data crosses the bus.
    std::uint8_t readPort(std::uint16_t port, int time);
    void writePort(std::uint16_t port, std::uint8_t value, int time);
    // "Cold" keeps these calls from claiming host registers in the CPU's loop.
    [[gnu::cold]] void catchUpVideo(int time);
    /// Tells of an instruction about to run at the reset address or in the ROM's loader. True stops the CPU.
    [[gnu::cold]] bool reachedTrap(std::uint16_t address);

    /// A tape that has not ended is part of the state.
    Bytes saveState() const;
    void restoreState(ByteView state);

    void serialize(auto& archive) { archive(latches, cpu, keyboard, ay, deck, memory); }

    z80::Registers cpu;
    Latches latches;
    const Variant variant;
    const Timing timing;
    const TimingTables& tables;
    Keyboard keyboard;
    Ay ay{tStatesPerAyTick};
    TapeDeck deck;
    Video video;
    SoundBuffer sound{tStatesPerSample};
    Memory memory;

private:
    void runCpu(int deadline);
    void runCpu(int deadline, AccessLog& log);
    void loadBlockForRom();
    void writePaging(std::uint8_t value, int time);
};

} // namespace aula8::zx
