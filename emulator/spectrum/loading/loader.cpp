#include "emulator/spectrum/loading/loader.h"

#include "emulator/spectrum/loading/basic.h"
#include "emulator/spectrum/media/program_tape.h"

#include <algorithm>
#include <mutex>

namespace aula8::zx {
namespace {

constexpr FrameOutputs unseen{.picture = false, .sound = false};

/// Runs an instruction at a time, for at most that many T-states, and tells whether the condition came true.
bool stepUntil(Board& board, int tStates, const auto& condition) {
    for (int end = board.latches.time + tStates; !condition(); board.runUntil(board.latches.time + 1)) {
        if (board.latches.time >= end)
            return false;
        if (board.frameIsOver()) {
            board.endFrame();
            end -= board.timing.frameLength;
        }
    }
    return true;
}

void finishFrame(Board& board) {
    board.runUntil(board.timing.frameLength);
    board.endFrame();
}

bool isInBasicAt(const Board& board, std::uint16_t routine) {
    return board.cpu.pc == routine && (board.memory.paging() & Memory::BasicRom);
}

/// Whether the ROM comes to idle in that loop. Looking for a moment in each frame is much faster than stepping.
bool idlesAt(Board& board, std::uint16_t routine, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        if (stepUntil(board, board.timing.frameLength / 16, [&] { return isInBasicAt(board, routine); }))
            return true;
        finishFrame(board);
    }
    return false;
}

/// The ROMs differ in how keywords are typed, so the command goes straight into the editor's line.
void putLoadInEditor(Memory& memory) {
    std::uint16_t end = memory.readWord(basic::EditLine);
    for (const int byte : std::initializer_list<int>{basic::Load, '"', '"', basic::Enter, basic::EndOfArea})
        memory.write(end++, byte);
    memory.writeWord(basic::Cursor, end - 2);
    for (const std::uint16_t pointer : {basic::Workspace, basic::StackBottom, basic::StackEnd})
        memory.writeWord(pointer, end);
    // Typing a keyword also leaves keyword mode. Without that, a program would read letter keys as keywords.
    memory.write(basic::Flags, memory.read(basic::Flags) | basic::letterModeFlags);
}

void bootUntilLoading(Board& board) {
    constexpr int framesToBoot = 150;
    board.powerOn();
    // Sinclair's 128K shows a menu instead, whose first entry is the tape loader.
    if (idlesAt(board, basic::WaitKey, framesToBoot))
        putLoadInEditor(board.memory);
    board.memory.write(basic::LastKey, basic::Enter);
    board.memory.write(basic::Flags, board.memory.read(basic::Flags) | basic::newKeyFlag);
    if (!stepUntil(board, framesToBoot * board.timing.frameLength,
                   [&] { return isInBasicAt(board, basic::LoadStart); }))
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "This ROM does not start a BASIC that can load tapes. Use "
                                                            "OpenSE BASIC or Sinclair's ROM.")});
    board.latches.wasReset = false;
}

/// Booting always ends the same way, so it is done once for each machine and its latest ROMs.
void awaitTape(Board& board, Tape tape) {
    struct Boot {
        std::array<Memory::Bank, 2> roms;
        Bytes state;
    };
    static std::mutex mutex;
    static std::array<Boot, 2> boots;

    board.beginFrame(unseen);
    const std::scoped_lock lock(mutex);
    Boot& boot = boots[static_cast<int>(board.variant)];
    if (boot.state.empty() || boot.roms != board.memory.roms()) {
        bootUntilLoading(board);
        boot = {board.memory.roms(), board.saveState()};
    }
    board.restoreState(boot.state);
    board.deck.setTape(std::make_shared<Tape>(std::move(tape)));
}

/// Steps through the moment after a block has loaded, and tells whether it led to machine code or to another block.
bool reachesCodeOrBlock(Board& board) {
    constexpr int framesForBasic = 25;
    const int blocks = board.latches.blocksLoaded;
    // Sinclair's 128K runs its own paging routines from below the BASIC program.
    return stepUntil(board, framesForBasic * board.timing.frameLength,
                     [&] { return board.cpu.pc >= basic::FirstProgramByte || board.latches.blocksLoaded != blocks; });
}

/// Runs until the tape has done something and then stopped. False if nothing asks for it.
bool usesTape(Board& board) {
    constexpr int framesToWait = 500;
    constexpr int framesInAnHour = 180'000;
    const int blocks = board.latches.blocksLoaded;
    for (int frame = 0; frame < framesToWait && board.deck.tape(); ++frame) {
        // Short runs end close behind a block that the ROM took, before the program has gone far.
        while (!board.frameIsOver() && board.latches.blocksLoaded == blocks)
            board.runUntil(std::min(board.latches.time + 64, board.timing.frameLength));
        if (board.latches.blocksLoaded != blocks)
            return true;
        const bool played = board.deck.isPlaying();
        board.endFrame();
        for (int playing = 0; board.deck.isPlaying() && playing < framesInAnHour; ++playing)
            finishFrame(board);
        if (played)
            return true;
    }
    return false;
}

void checkThatItLoaded(Board& board) {
    if (board.latches.blockThatBasicRefused != 0)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The tape is damaged: block %1 has a wrong checksum or length."),
             {std::to_string(board.latches.blockThatBasicRefused)}});
    const bool stillListening =
        !board.deck.hasMore() && board.cpu.pc >= basic::LoadStart - 1 && board.cpu.pc < basic::EndOfLoader;
    if (stillListening)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The tape ends before the program has loaded. It is cut short, "
                                            "or it has no BASIC loader for LOAD \"\" to find.")});
}

/// A real machine can be anywhere in its frame. Starting just after the interrupt gives frame 0 its full length.
void alignWithFrame(Board& board) {
    board.latches.time = board.timing.interruptLength;
}

} // namespace

void startProgram(Board& board, const Program& program) {
    constexpr int framesToLoad = 100;
    awaitTape(board, Tape::ofBlocks(selfStartingBlocks(program, "program")));
    // USR passes the address in BC.
    const auto entered = [&] {
        return board.cpu.pc == program.entry && board.cpu.bc() == program.entry && !board.deck.tape();
    };
    if (!stepUntil(board, framesToLoad * board.timing.frameLength, entered))
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "BASIC could not start the program at address %1."),
                             {std::to_string(program.entry)}});
    alignWithFrame(board);
}

void loadTape(Board& board, Tape tape) {
    // Only running on shows whether the program wants more of the tape, so keep the last place where it might begin.
    awaitTape(board, std::move(tape));
    Bytes start = board.saveState();
    std::shared_ptr<const Tape> tapeAtStart = board.deck.tape();
    const auto markStart = [&] {
        start = board.saveState();
        tapeAtStart = board.deck.tape();
    };
    while (usesTape(board) && board.latches.blockThatBasicRefused == 0) {
        for (int blocks = -1; blocks != board.latches.blocksLoaded;) {
            blocks = board.latches.blocksLoaded;
            markStart();
            if (reachesCodeOrBlock(board))
                markStart();
        }
    }
    checkThatItLoaded(board);
    board.deck.setTape(tapeAtStart);
    board.restoreState(start);
    alignWithFrame(board);
}

} // namespace aula8::zx
