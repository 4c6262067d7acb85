#include "emulator/c64/board/board.h"

namespace aula8::c64 {
namespace {

constexpr std::uint16_t breakVector = 0x0316;
constexpr std::uint16_t resetVector = 0xfffc;

} // namespace

Board::Board(const RomSet& roms, Pace pace)
    : m_pace(pace), m_picture(vic::pictureWidth * vic::pictureHeight), m_memory(roms), m_vic(m_memory, m_picture) {
    powerOn();
}

void Board::powerOn() {
    m_memory.powerOn();
    m_vic = vic::Vic(m_memory, m_picture);
    m_cia1 = m_cia2 = {};
    m_sid = {};
    m_keyboard = {};
    m_cpu = {};
    m_cpu.pc = peekWord(resetVector);
    m_now = 0;
    m_restorePressedAt = m_nmiTakenAt = -1;
    m_penLineLow = false;
    m_mishap = {};
    m_resetEntry = m_kernalBreakHandler = -1;
    std::ranges::fill(m_picture, 0);
    refresh();
}

void Board::refresh() {
    m_memory.remap();
    m_vic.forgetForecasts();
    m_steppedTo = m_now;
}

void Board::waitForNextFrame() {
    constexpr int timeToSettle = 4;
    const Cycle start = ((m_now + timeToSettle) / cyclesPerFrame + 1) * cyclesPerFrame;
    idleUntil(start - timeToSettle);
    m_cia1.read(cia::InterruptControl, m_now - 1);
    idleUntil(start);
}

void Board::idleUntil(Cycle end) {
    m_now = std::max(m_now, end);
    keepPace(m_now - 1);
    runChipsThrough(m_now - 1);
}

void Board::runChipsThrough(Cycle cycle) {
    m_vic.runThrough(cycle);
    m_cia1.runThrough(cycle);
    m_cia2.runThrough(cycle);
    m_sid.runThrough(cycle);
}

void Board::stepChipsThrough(Cycle cycle) {
    for (; m_steppedTo <= cycle; ++m_steppedTo)
        runChipsThrough(m_steppedTo);
    m_vic.watchAllMemory();
}

/// Brings the interrupt lines up to date, and returns the cycle at which the CPU must look at them again.
Cycle Board::updateInterrupts() {
    const Cycle last = m_now - 1;
    keepPace(last);
    const Cycle next = std::min({m_vic.updateIrq(last), m_cia1.updateInterrupt(last), m_cia2.updateInterrupt(last)});
    const bool irqWaits = !m_cpu.flags.irqMasked && (m_vic.irq().low() || m_cia1.interrupt().low());
    return irqWaits || nmiPendingAt(m_now) || m_pace == Pace::Stepped ? m_now : next;
}

bool Board::nmiPendingAt(Cycle cycle) const {
    const auto pending = [&](Cycle edge) { return edge > m_nmiTakenAt && edge <= cycle; };
    return pending(m_cia2.interrupt().pulledAt()) || pending(m_restorePressedAt);
}

Cycle Board::waitForBus(std::uint16_t address, Cycle cycle) {
    m_vic.setCpuData(m_memory.ram[address]);
    if (m_pace == Pace::Lazy)
        return m_vic.waitForBus(cycle);
    for (stepChipsThrough(cycle); m_vic.busTakenAt(cycle);)
        stepChipsThrough(++cycle);
    return cycle;
}

void Board::beginFrame(Cycle start, FrameOutputs outputs) {
    m_vic.setPainting(outputs.picture);
    m_sid.beginFrame(start, outputs.sound);
}

void Board::setKeys(const KeySet& down) {
    // RESTORE shares the NMI line with CIA 2, and makes no edge while that holds it low.
    if (down[restoreKey] && !m_keyboard.restoreDown() && !m_cia2.interrupt().low())
        m_restorePressedAt = m_now;
    m_keyboard.set(down);
    updateLightPen(m_now - 1);
}

void Board::watchForMishaps() {
    m_resetEntry = peekWord(resetVector);
    m_kernalBreakHandler = peekWord(breakVector);
}

void Board::noteBreak(std::uint16_t address) {
    if (m_memory.kernalVisible() && peekWord(breakVector) == m_kernalBreakHandler)
        noteMishap({Mishap::Kind::Break, address});
}

void Board::noteMishap(Mishap mishap) {
    if (m_mishap.kind == Mishap::Kind::None)
        m_mishap = mishap;
}

} // namespace aula8::c64
