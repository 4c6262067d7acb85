#include "emulator/cpc/media/snapshot.h"

#include "emulator/cpc/media/words.h"

namespace aula8::cpc {
namespace {

constexpr std::size_t snapshotHeaderSize = 0x100;
enum SnapshotField {
    Version = 0x10,
    MainRegisters = 0x11,
    Refresh = 0x19,
    InterruptVector,
    Iff1,
    Iff2,
    IndexRegisters,
    InterruptMode = 0x25,
    OtherRegisters,
    SelectedPen = 0x2E,
    Colours,
    Configuration = 0x40,
    RamLayout,
    SelectedCrtcRegister,
    CrtcRegisters,
    PpiPorts = 0x56,
    SelectedAyRegister = 0x5A,
    AyRegisters,
    Kilobytes = 0x6B,
    CrtcRow = 0xAB,
    CrtcLine,
    InterruptLines = 0xB3,
    InterruptRequested,
};

[[noreturn]] void refuseDamagedSnapshot() {
    throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The snapshot's memory is damaged or cut short.")});
}

/// 0xE5, a count and a byte stand for a run; 0xE5 and 0 for 0xE5 itself.
Bytes expandBank(ByteView chunk) {
    if (chunk.size() == Memory::bankSize)
        return {chunk.begin(), chunk.end()};
    constexpr std::uint8_t runMark = 0xE5;
    Bytes bank;
    std::size_t at = 0;
    const auto next = [&] {
        if (at == chunk.size())
            refuseDamagedSnapshot();
        return chunk[at++];
    };
    while (bank.size() < Memory::bankSize) {
        const std::uint8_t byte = next();
        const std::size_t count = byte == runMark ? next() : 0;
        if (count == 0)
            bank.push_back(byte);
        else
            bank.insert(bank.end(), count, next());
    }
    if (bank.size() != Memory::bankSize)
        refuseDamagedSnapshot();
    return bank;
}

/// The plain dump after the header, or else the chunks MEM0, MEM1...
Bytes snapshotRam(ByteView file) {
    constexpr std::size_t chunkHeaderSize = 8;
    const std::size_t dumpSize = wordAt(file, Kilobytes) * std::size_t{1024};
    ByteView rest = file.subspan(snapshotHeaderSize);
    if (rest.size() < dumpSize)
        refuseDamagedSnapshot();
    const ByteView dump = rest.first(dumpSize);
    Bytes ram(dump.begin(), dump.end());
    for (rest = rest.subspan(dumpSize); file[Version] >= 3 && rest.size() >= chunkHeaderSize;) {
        const std::size_t size = wordAt(rest, 4) | std::size_t{wordAt(rest, 6)} << 16;
        if (size > rest.size() - chunkHeaderSize)
            refuseDamagedSnapshot();
        if (beginsWith(rest, "MEM" + std::to_string(ram.size() / Memory::bankSize))) {
            const Bytes bank = expandBank(rest.subspan(chunkHeaderSize, size));
            ram.insert(ram.end(), bank.begin(), bank.end());
        }
        rest = rest.subspan(chunkHeaderSize + size);
    }
    if (ram.size() < Memory::bankSize)
        refuseDamagedSnapshot();
    return ram;
}

z80::Registers snapshotRegisters(ByteView file) {
    z80::Registers cpu;
    cpu.setAf(wordAt(file, MainRegisters));
    cpu.setBc(wordAt(file, MainRegisters + 2));
    cpu.setDe(wordAt(file, MainRegisters + 4));
    cpu.setHl(wordAt(file, MainRegisters + 6));
    cpu.r = file[Refresh];
    cpu.i = file[InterruptVector];
    cpu.iff1 = (file[Iff1] & 1) != 0;
    cpu.iff2 = (file[Iff2] & 1) != 0;
    cpu.ix = wordAt(file, IndexRegisters);
    cpu.iy = wordAt(file, IndexRegisters + 2);
    cpu.sp = wordAt(file, IndexRegisters + 4);
    cpu.pc = wordAt(file, IndexRegisters + 6);
    cpu.interruptMode = std::min<std::uint8_t>(file[InterruptMode], 2);
    cpu.otherAf = wordAt(file, OtherRegisters);
    cpu.otherBc = wordAt(file, OtherRegisters + 2);
    cpu.otherDe = wordAt(file, OtherRegisters + 4);
    cpu.otherHl = wordAt(file, OtherRegisters + 6);
    return cpu;
}

/// A firmware keeps part of itself in RAM, so a snapshot whose interrupts go there needs the ROM that it was made with.
bool needsAnotherFirmware(const z80::Registers& cpu, ByteView ram, ByteView rom) {
    constexpr std::size_t interruptEntry = 0x38;
    const std::uint16_t handler = wordAt(ram, interruptEntry + 1);
    const bool goesToFirmware = ram[interruptEntry] == 0xC3 && handler >= 0xB900 && handler < 0xBB00;
    return cpu.iff1 && cpu.interruptMode == 1 && goesToFirmware && handler != wordAt(rom, interruptEntry + 1);
}

void restoreVideo(Video& video, ByteView file, ByteView ram) {
    for (int pen = 0; pen <= GateArray::borderPen; ++pen) {
        video.gateArray.write(GateArray::SelectPen | pen);
        video.gateArray.write(GateArray::SetColour | (file[Colours + pen] & 31));
    }
    video.gateArray.write(GateArray::SelectPen | (file[SelectedPen] & 31));
    video.gateArray.write(GateArray::Configure | (file[Configuration] & 3));
    for (int number = 0; number < Crtc::registerCount; ++number) {
        video.crtc.select(number);
        video.writeCrtc(file[CrtcRegisters + number]);
    }
    video.crtc.select(file[SelectedCrtcRegister]);

    // The monitor locks on, and the beam then goes to the line at which version 3 says it was.
    constexpr int lineTime = 64;
    constexpr int lockingFrames = 8;
    const auto runLine = [&] { video.catchUp(video.time() + lineTime, ram.data()); };
    for (int frame = 0; frame < lockingFrames; ++frame) {
        while (!video.monitor.frameEnded())
            runLine();
        video.beginFrame();
    }
    if (file[Version] < 3) {
        video.gateArray.acknowledgeInterrupt();
        return;
    }
    while (!video.monitor.frameEnded() && (video.crtc.row() != file[CrtcRow] || video.crtc.line() != file[CrtcLine]))
        runLine();
    video.beginFrame();
    video.gateArray.setInterruptState(file[InterruptLines], file[InterruptRequested] != 0);
}

} // namespace

void loadSnapshot(Board& board, ByteView file) {
    if (file.size() < snapshotHeaderSize || !beginsWith(file, "MV - SNA"))
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The file is not a CPC snapshot.")});
    if (file[Version] > 3)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The snapshot has version %1, but only versions 1 to 3 can be read."),
             {std::to_string(file[Version])}});
    const Bytes ram = snapshotRam(file);
    if (ram.size() > board.memory.ram().size())
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The snapshot has %1K of memory, but this machine has %2K."),
             {std::to_string(ram.size() / 1024), std::to_string(board.memory.ram().size() / 1024)}});
    const z80::Registers cpu = snapshotRegisters(file);
    if (needsAnotherFirmware(cpu, ram, board.memory.rom()))
        throw EmulatorError({AULA8_TRANSLATABLE(
            "Emulator", "The snapshot uses another firmware. Choose the ROM with which it was made.")});

    board.powerOn();
    board.cpu = cpu;
    std::ranges::copy(ram, board.memory.ram().begin());
    board.memory.switchRoms(file[Configuration]);
    board.memory.switchRam(file[RamLayout]);
    restoreVideo(board.video, file, ram);
    board.ppi.write(Ppi::Control, file[PpiPorts + int{Ppi::Control}] | 0x80);
    for (const int port : {Ppi::A, Ppi::B, Ppi::C})
        board.ppi.write(port, file[PpiPorts + port]);
    for (int number = 0; number < Ay::registerCount; ++number) {
        board.ay.select(number);
        board.ay.write(file[AyRegisters + number], 0, board.sound);
    }
    board.ay.select(file[SelectedAyRegister]);
}

} // namespace aula8::cpc
