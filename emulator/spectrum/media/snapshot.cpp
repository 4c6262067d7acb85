#include "emulator/spectrum/media/snapshot.h"

#include "emulator/spectrum/media/libspectrum_support.h"

#include <algorithm>

namespace aula8::zx {
namespace {

Owned<libspectrum_snap> readSnapshot(const Medium& medium) {
    // libspectrum reads a header before it looks at the length.
    constexpr std::size_t smallestSnapshot = 128;
    if (medium.bytes.size() < smallestSnapshot)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The file has only %1 bytes, too few for a Spectrum snapshot."),
             {std::to_string(medium.bytes.size())}});
    prepareLibspectrum();
    Owned<libspectrum_snap> snap(libspectrum_snap_alloc(), libspectrum_snap_free);
    const libspectrum_id_t type = medium.format == "sna"   ? LIBSPECTRUM_ID_SNAPSHOT_SNA
                                  : medium.format == "z80" ? LIBSPECTRUM_ID_SNAPSHOT_Z80
                                                           : LIBSPECTRUM_ID_SNAPSHOT_SZX;
    checkLibspectrum(libspectrum_snap_read(snap.get(), medium.bytes.data(), medium.bytes.size(), type, nullptr),
                     AULA8_TRANSLATABLE("Emulator", "The file is damaged, or is not a Spectrum snapshot: %1."));
    return snap;
}

/// The banks that a snapshot of that machine must have. Throws where this board cannot stand in for it.
std::vector<int> banksOf(libspectrum_machine machine, const Medium& medium, Variant variant) {
    if (machine == LIBSPECTRUM_MACHINE_16)
        return {5};
    if (machine == LIBSPECTRUM_MACHINE_48)
        return {5, 2, 0};
    // A .sna file does not say which 128K machine made it, and libspectrum calls them all Pentagons.
    if (machine != LIBSPECTRUM_MACHINE_128 && machine != LIBSPECTRUM_MACHINE_PLUS2 && medium.format != "sna")
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The snapshot is of a %1, which Aula8 does not emulate."),
                             {libspectrum_machine_name(machine)}});
    if (variant == Variant::Spectrum48)
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The snapshot needs a Spectrum 128K.")});
    return {0, 1, 2, 3, 4, 5, 6, 7};
}

z80::Registers registersOf(libspectrum_snap* snap) {
    z80::Registers cpu;
    cpu.a = libspectrum_snap_a(snap);
    cpu.f = libspectrum_snap_f(snap);
    cpu.setBc(libspectrum_snap_bc(snap));
    cpu.setDe(libspectrum_snap_de(snap));
    cpu.setHl(libspectrum_snap_hl(snap));
    cpu.otherAf = z80::word(libspectrum_snap_a_(snap), libspectrum_snap_f_(snap));
    cpu.otherBc = libspectrum_snap_bc_(snap);
    cpu.otherDe = libspectrum_snap_de_(snap);
    cpu.otherHl = libspectrum_snap_hl_(snap);
    cpu.ix = libspectrum_snap_ix(snap);
    cpu.iy = libspectrum_snap_iy(snap);
    cpu.sp = libspectrum_snap_sp(snap);
    cpu.pc = libspectrum_snap_pc(snap);
    cpu.memptr = libspectrum_snap_memptr(snap);
    cpu.i = libspectrum_snap_i(snap);
    cpu.r = libspectrum_snap_r(snap);
    cpu.interruptMode = std::min<int>(libspectrum_snap_im(snap), 2);
    cpu.iff1 = libspectrum_snap_iff1(snap);
    cpu.iff2 = libspectrum_snap_iff2(snap);
    cpu.halted = libspectrum_snap_halted(snap);
    cpu.afterEi = libspectrum_snap_last_instruction_ei(snap);
    cpu.q = libspectrum_snap_last_instruction_set_f(snap) ? cpu.f : 0;
    return cpu;
}

void loadPagingAndAy(Board& board, libspectrum_snap* snap) {
    board.memory.setPaging(libspectrum_snap_out_128_memoryport(snap));
    for (int number = 0; number < Ay::registerCount; ++number) {
        board.ay.select(number);
        board.ay.write(libspectrum_snap_ay_registers(snap, number), 0, board.sound);
    }
    board.ay.select(libspectrum_snap_out_ay_registerport(snap));
}

} // namespace

void loadSnapshot(Board& board, const Medium& medium) {
    const Owned<libspectrum_snap> owner = readSnapshot(medium);
    libspectrum_snap* snap = owner.get();
    const std::vector<int> banks = banksOf(libspectrum_snap_machine(snap), medium, board.variant);
    for (const int bank : banks)
        if (!libspectrum_snap_pages(snap, bank))
            throw EmulatorError(
                {AULA8_TRANSLATABLE("Emulator", "The snapshot is damaged: part of the memory is missing.")});

    board.powerOn();
    for (const int bank : banks)
        std::copy_n(libspectrum_snap_pages(snap, bank), Memory::bankSize, board.memory.bank(bank).begin());
    if (banks.size() == Memory::bankCount)
        loadPagingAndAy(board, snap);
    else
        board.memory.setPaging(Memory::BasicRom | Memory::Locked);

    board.cpu = registersOf(snap);
    // Files keep PC on the HALT.
    constexpr std::uint8_t halt = 0x76;
    if (board.cpu.halted && board.memory.read(board.cpu.pc) == halt)
        ++board.cpu.pc;
    board.latches.time = static_cast<int>(libspectrum_snap_tstates(snap) % board.timing.frameLength);
    board.latches.ulaPort = libspectrum_snap_out_ula(snap);
    board.latches.issue2 = medium.format != "sna" && libspectrum_snap_issue2(snap);
}

} // namespace aula8::zx
