#include "emulator/spectrum/media/tape.h"

#include "emulator/spectrum/media/libspectrum_support.h"

#include <algorithm>

namespace aula8::zx {
namespace {

/// Over an hour and a half at the ROM's speed. It also stops a .tzx file that jumps back for ever.
constexpr std::size_t mostPulses = 16 * 1024 * 1024;
constexpr std::size_t mostBlocks = 65536;
constexpr const char* damagedTape = AULA8_TRANSLATABLE("Emulator", "The tape is damaged: %1.");

void noteBlock(Tape& tape, libspectrum_tape_block* source, std::uint32_t start) {
    const libspectrum_tape_type type = libspectrum_tape_block_type(source);
    if (libspectrum_tape_block_metadata(source) || type == LIBSPECTRUM_TAPE_BLOCK_PAUSE)
        return;
    const auto end = static_cast<std::uint32_t>(tape.pulses.size());
    Tape::Block block{{}, end - 1, end};
    if (type == LIBSPECTRUM_TAPE_BLOCK_ROM) {
        const libspectrum_byte* data = libspectrum_tape_block_data(source);
        block.data.assign(data, data + libspectrum_tape_block_data_length(source));
        constexpr std::uint32_t shortestLeader = 3223;
        block.endOfLeader = std::min(start + shortestLeader, end) - 1;
    }
    tape.blocks.push_back(std::move(block));
}

} // namespace

Tape Tape::read(const Medium& medium) {
    prepareLibspectrum();
    const Owned<libspectrum_tape> source(libspectrum_tape_alloc(), libspectrum_tape_free);
    const libspectrum_id_t type = medium.format == "tzx" ? LIBSPECTRUM_ID_TAPE_TZX : LIBSPECTRUM_ID_TAPE_TAP;
    if (!medium.bytes.empty())
        checkLibspectrum(libspectrum_tape_read(source.get(), medium.bytes.data(), medium.bytes.size(), type, nullptr),
                         damagedTape);

    Tape tape{medium, {}, {}};
    bool high = false;
    std::uint32_t start = 0;
    for (int flags = 0; libspectrum_tape_present(source.get()) && !(flags & LIBSPECTRUM_TAPE_FLAGS_TAPE);) {
        if (tape.pulses.size() >= mostPulses || tape.blocks.size() >= mostBlocks)
            throw EmulatorError(
                {AULA8_TRANSLATABLE("Emulator", "The tape is too long: it holds more than 1 MB, or it never ends.")});
        libspectrum_tape_block* block = libspectrum_tape_current_block(source.get());
        libspectrum_dword length = 0;
        checkLibspectrum(libspectrum_tape_get_next_edge(&length, &flags, source.get()), damagedTape);
        // The flags tell of the edge at the start of the pulse.
        if (flags & (LIBSPECTRUM_TAPE_FLAGS_LEVEL_LOW | LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH))
            high = flags & LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH;
        else if (length > 0 && !(flags & LIBSPECTRUM_TAPE_FLAGS_NO_EDGE))
            high = !high;
        tape.pulses.push_back({std::min<std::uint32_t>(length, 1U << 30), high});
        if (flags & LIBSPECTRUM_TAPE_FLAGS_BLOCK) {
            noteBlock(tape, block, start);
            start = tape.pulses.size();
        }
    }
    if (tape.blocks.empty())
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The tape is empty.")});
    return tape;
}

Tape Tape::ofBlocks(const std::vector<Bytes>& blocks) {
    Tape tape;
    for (const Bytes& data : blocks) {
        const auto position = static_cast<std::uint32_t>(tape.pulses.size());
        tape.pulses.push_back({0, false});
        tape.blocks.push_back({data, position, position + 1});
    }
    return tape;
}

} // namespace aula8::zx
