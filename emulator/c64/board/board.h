#pragma once

#include "emulator/c64/cia/cia.h"
#include "emulator/c64/keyboard/keyboard.h"
#include "emulator/c64/sid/sid.h"
#include "emulator/c64/vic/vic.h"

namespace aula8::c64 {

/// How the chips keep up with the CPU. Both give the same bytes; Stepped is the slow, plain way that proves it.
enum class Pace { Lazy, Stepped };

/// How a program ended up out of its own hands.
struct Mishap {
    enum class Kind : std::uint16_t { None, Break, Reset };

    Kind kind = Kind::None;
    std::uint16_t address = 0;
};

/// The chips, and the wiring between them.
class Board {
public:
    Board(const RomSet& roms, Pace pace);

    void powerOn();

    Cycle now() const { return m_now; }
    /// Runs whole instructions until `end` is reached or just passed, and leaves every chip there.
    void runUntil(Cycle end, AccessLog* log = nullptr);
    /// Stops the CPU until the next frame begins, and drops the timer interrupt that came due meanwhile.
    void waitForNextFrame();

    void beginFrame(Cycle start, FrameOutputs outputs);
    void endFrame() { m_sid.endFrame(); }
    ByteView picture() const { return m_picture; }
    std::span<const std::int16_t> sound() const { return m_sid.samples(); }

    void setKeys(const KeySet& down);
    std::uint8_t peek(std::uint16_t address) const;
    /// What a chip has at that address, whether or not the chips are paged in.
    std::uint8_t peekIo(std::uint16_t address) const;
    std::uint16_t peekWord(std::uint16_t address) const { return peek(address) | peek(address + 1) << 8; }
    void poke(std::uint16_t address, std::uint8_t value);
    Memory& memory() { return m_memory; }
    const Memory& memory() const { return m_memory; }
    const sid::Sid& sid() const { return m_sid; }
    mos6510::State& cpu() { return m_cpu; }
    const mos6510::State& cpu() const { return m_cpu; }

    /// From now on a BRK that the KERNAL would handle, or a jump to its reset code, is a mishap.
    void watchForMishaps();
    Mishap mishap() const { return m_mishap; }

    void serialize(auto& archive) {
        archive(m_cpu, m_now, m_memory, m_vic, m_cia1, m_cia2, m_sid, m_keyboard, m_restorePressedAt, m_nmiTakenAt,
                m_penLineLow, m_mishap, m_resetEntry, m_kernalBreakHandler);
    }
    /// Needed after a state is restored, or RAM is changed directly.
    void refresh();

private:
    friend class CpuBus;

    void idleUntil(Cycle end);
    void runChipsThrough(Cycle cycle);
    void stepChipsThrough(Cycle cycle);
    void keepPace(Cycle cycle) {
        if (m_pace == Pace::Stepped)
            stepChipsThrough(cycle);
    }
    bool takeInterrupt();
    void runToDeadline();
    /// Or takes an interrupt.
    void runToDeadline(AccessLog& log);
    Cycle updateInterrupts();
    Cycle waitForBus(std::uint16_t address, Cycle cycle);
    bool nmiPendingAt(Cycle cycle) const;
    void noteBreak(std::uint16_t address);
    void noteMishap(Mishap mishap);

    std::uint8_t readIo(std::uint16_t address, Cycle cycle);
    std::uint8_t readCia(cia::Cia& chip, std::uint16_t address, Cycle cycle);
    std::uint8_t peekCia(const cia::Cia& chip, std::uint16_t address) const;
    void write(std::uint16_t address, std::uint8_t value, Cycle cycle);
    void writeIo(std::uint16_t address, std::uint8_t value, Cycle cycle);
    void updateLightPen(Cycle cycle);

    Pace m_pace;
    Bytes m_picture;
    Cycle m_deadline = 0; ///< The CPU runs whole instructions until then without a look at the chips.
    Cycle m_steppedTo = 0;

    mos6510::State m_cpu;
    Cycle m_now = 0;
    Memory m_memory;
    vic::Vic m_vic;
    cia::Cia m_cia1;
    cia::Cia m_cia2;
    sid::Sid m_sid;
    Keyboard m_keyboard;
    Cycle m_restorePressedAt = -1;
    Cycle m_nmiTakenAt = -1; ///< Edges up to then have been served.
    bool m_penLineLow = false;
    Mishap m_mishap;
    int m_resetEntry = -1;
    int m_kernalBreakHandler = -1;
};

} // namespace aula8::c64
