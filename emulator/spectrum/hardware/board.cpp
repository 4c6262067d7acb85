#include "emulator/spectrum/hardware/board.h"

#include "emulator/core/state.h"
#include "emulator/spectrum/loading/basic.h"

#include <algorithm>

namespace aula8::zx {
namespace {

enum UlaBits : std::uint8_t { Border = 0x07, Mic = 0x08, Ear = 0x10, EarIn = 0x40, AlwaysHigh = 0xA0 };

// Each device looks at only a few address lines.
constexpr bool selectsUla(std::uint16_t port) {
    return (port & 0x0001) == 0;
}
constexpr bool selectsKempston(std::uint16_t port) {
    return (port & 0x00E0) == 0;
}
constexpr bool selectsPaging(std::uint16_t port) {
    return (port & 0x8002) == 0;
}
constexpr bool selectsAyRegister(std::uint16_t port) {
    return (port & 0xC002) == 0xC000;
}
constexpr bool selectsAyData(std::uint16_t port) {
    return (port & 0xC002) == 0x8000;
}

constexpr int speakerLevel(std::uint8_t ulaPort) {
    return (ulaPort & Ear ? 10000 : 0) + (ulaPort & Mic ? 700 : 0);
}

/// What precedes a tape's file in a saved state.
struct TapeLabel {
    std::uint32_t size = 0;
    std::uint32_t isTzx = 0;
};

} // namespace

Board::Board(Variant model, ByteView editorRom, ByteView basicRom)
    : variant(model), timing(Timing::of(model)), tables(TimingTables::of(model)), video(model),
      memory(model, editorRom, basicRom) {}

void Board::powerOn() {
    cpu = {};
    latches = {};
    keyboard = {};
    ay = Ay(tStatesPerAyTick);
    deck = {};
    memory.powerOn();
}

void Board::beginFrame(FrameOutputs outputs) {
    video.beginFrame(outputs.picture);
    sound.beginFrame(outputs.sound);
}

void Board::runUntil(int time, AccessLog* log) {
    const auto run = [&] { log ? runCpu(time, *log) : runCpu(time); };
    for (run(); latches.time < time; run())
        loadBlockForRom();
}

void Board::endFrame() {
    catchUpVideo(timing.frameLength);
    if (variant == Variant::Spectrum128)
        ay.endFrame(timing.frameLength, sound);
    sound.endFrame(timing.frameLength);
    deck.endFrame(timing.frameLength);
    latches.time -= timing.frameLength;
    ++latches.frameCount;
}

void Board::catchUpVideo(int time) {
    constexpr int flashFrames = 16;
    video.catchUp(time, {memory.screen(), static_cast<std::uint8_t>(latches.ulaPort & Border),
                         (latches.frameCount & flashFrames) != 0});
}

std::uint8_t Board::readPort(std::uint16_t port, int time) {
    if (selectsUla(port)) {
        const bool echo = latches.ulaPort & (latches.issue2 ? Ear | Mic : Ear);
        return AlwaysHigh | (deck.listen(time, cpu.b).value_or(echo) ? EarIn : 0) | keyboard.readMatrix(port >> 8);
    }
    if (variant == Variant::Spectrum128 && selectsAyRegister(port))
        return ay.read();
    const std::uint8_t value =
        selectsKempston(port) ? keyboard.readKempston() : video.floatingBus(time, memory.screen());
    // The paging latch cannot tell a read from a write.
    if (selectsPaging(port))
        writePaging(value, time);
    return value;
}

void Board::writePort(std::uint16_t port, std::uint8_t value, int time) {
    if (selectsUla(port)) {
        if ((value ^ latches.ulaPort) & Border)
            catchUpVideo(time);
        sound.addStep(time, speakerLevel(value) - speakerLevel(latches.ulaPort));
        latches.ulaPort = value;
    }
    if (variant == Variant::Spectrum48)
        return;
    if (selectsPaging(port))
        writePaging(value, time);
    else if (selectsAyRegister(port))
        ay.select(value);
    else if (selectsAyData(port))
        ay.write(value, time, sound);
}

void Board::writePaging(std::uint8_t value, int time) {
    if (memory.paging() & Memory::Locked)
        return;
    if ((value ^ memory.paging()) & Memory::ShadowScreen)
        catchUpVideo(time);
    memory.setPaging(value);
}

bool Board::reachedTrap(std::uint16_t address) {
    if (address == basic::LoadStart) {
        // Another ROM may have anything there. These have CALL LD-EDGE-1.
        const bool isLoader = memory.read(address) == 0xCD && memory.readWord(address + 1) == 0x05E7;
        return isLoader && deck.canLoadBlock(cpu);
    }
    if (!latches.wasReset)
        latches.resetFrom = latches.lastAddressInRam;
    latches.wasReset = true;
    return false;
}

void Board::loadBlockForRom() {
    catchUpVideo(latches.time);
    const std::optional<int> failed = deck.loadBlock(cpu, memory);
    ++latches.blocksLoaded;
    // The loader returns through a routine that restores the border, and from there to its caller.
    const bool calledByBasic = cpu.pc < Memory::bankSize && memory.readWord(cpu.sp) < Memory::bankSize;
    if (failed && calledByBasic)
        latches.blockThatBasicRefused = *failed;
}

Bytes Board::saveState() const {
    if (!deck.tape())
        return packState(TapeLabel(), *this);
    const Medium& file = deck.tape()->file;
    Bytes state = packState(TapeLabel{static_cast<std::uint32_t>(file.bytes.size()), file.format == "tzx"}, *this);
    state.insert(state.end(), file.bytes.begin(), file.bytes.end());
    return state;
}

void Board::restoreState(ByteView state) {
    TapeLabel label;
    unpackState(state.first(std::min(state.size(), sizeof label)), label);
    const ByteView file = state.last(std::min<std::size_t>(state.size(), label.size));
    unpackState(state.first(state.size() - file.size()), label, *this);
    memory.setPaging(memory.paging());
    if (file.empty())
        deck.setTape(nullptr);
    else if (!deck.tape() || !std::ranges::equal(file, deck.tape()->file.bytes))
        deck.setTape(std::make_shared<Tape>(Tape::read({label.isTzx ? "tzx" : "tap", {file.begin(), file.end()}})));
}

} // namespace aula8::zx
