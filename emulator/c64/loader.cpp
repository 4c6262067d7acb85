#include "emulator/c64/loader.h"

#include "emulator/c64/media/prg.h"

namespace aula8::c64 {
namespace {

enum SystemAddress : std::uint16_t {
    VariablesStart = 0x2d,
    LoadEnd = 0xae,
    CurrentDevice = 0xba,
    KeysWaiting = 0xc6,
    CursorHidden = 0xcc,
    CursorRow = 0xd6,
    KeyBuffer = 0x0277,
    BasicRomStart = 0xa000,
    BasicRomEnd = 0xc000,
    PrintCharacter = 0xffd2,
};

class Loader {
public:
    explicit Loader(Board& board) : m_board(board), m_ram(board.memory().ram) {}

    /// The editor is waiting for a key once it has printed something and shows its cursor.
    void boot() {
        m_board.powerOn();
        runUntil(cyclesPerFrame / 4,
                 [&] { return m_ram[CursorRow] > 0 && m_ram[CursorHidden] == 0 && !m_board.cpu().flags.irqMasked; });
    }

    void copy(const Program& program) {
        std::ranges::copy(program.bytes, &m_ram[program.origin]);
        m_board.refresh();
    }

    /// As LOAD from drive 8 leaves them.
    void setPointers(const Program& program) {
        const std::size_t end = program.origin + program.bytes.size();
        pokeWord(LoadEnd, end);
        if (program.origin == basicStart)
            pokeWord(VariablesStart, end);
        m_board.poke(CurrentDevice, 8);
    }

    /// Returns as the editor hands the line to BASIC.
    void enter(const std::string& command) {
        const std::uint8_t row = m_ram[CursorRow];
        std::uint16_t address = KeyBuffer;
        for (const char key : command + '\r')
            m_board.poke(address++, key);
        m_board.poke(KeysWaiting, address - KeyBuffer);
        runUntil(1, [&] {
            return m_ram[CursorRow] != row && m_board.cpu().pc >= BasicRomStart && m_board.cpu().pc < BasicRomEnd;
        });
    }

    void runTo(std::uint16_t address) {
        runUntil(1, [&] { return m_board.cpu().pc == address; });
    }

    void clearScreen() {
        constexpr std::uint8_t clearCode = 147;
        mos6510::State& cpu = m_board.cpu();
        const mos6510::State interrupted = cpu;
        const std::uint16_t returnAddress = cpu.pc - 1;
        m_board.poke(0x100 + cpu.s--, returnAddress >> 8);
        m_board.poke(0x100 + cpu.s--, returnAddress);
        cpu.a = clearCode;
        cpu.pc = PrintCharacter;
        runUntil(1, [&] { return cpu.pc == interrupted.pc && cpu.s == interrupted.s; });
        cpu = interrupted;
    }

private:
    void pokeWord(std::uint16_t address, std::size_t value) {
        m_board.poke(address, value);
        m_board.poke(address + 1, value >> 8);
    }

    void runUntil(Cycle stride, auto done) {
        const Cycle limit = m_board.now() + 5 * cyclesPerSecond;
        while (!done()) {
            if (m_board.now() > limit || m_board.cpu().jammed)
                throw EmulatorError({AULA8_TRANSLATABLE(
                    "Emulator", "BASIC did not start the program. Check that the KERNAL and BASIC ROMs are a Commodore "
                                "64's and belong together, and that the program's SYS line is sound.")});
            m_board.runUntil(m_board.now() + stride);
        }
    }

    Board& m_board;
    std::array<std::uint8_t, 0x10000>& m_ram;
};

} // namespace

void loadAndRun(Board& board, const Program& program) {
    checkLoadable(program);
    const bool atBasicStart = program.origin == basicStart;
    const bool isBasic = atBasicStart && program.entry == basicStart;
    const bool hasSysLine = atBasicStart && sysAddress(program.bytes) == program.entry;

    Loader loader(board);
    loader.boot();
    if (isBasic || hasSysLine)
        loader.copy(program);
    loader.setPointers(program);
    loader.enter(isBasic || hasSysLine ? "RUN" : "SYS" + std::to_string(program.entry));
    if (!isBasic)
        loader.runTo(program.entry);
    loader.clearScreen();
    // Again, or only now: the program may lie on the screen, or where BASIC keeps its variables.
    if (!isBasic)
        loader.copy(program);
    board.waitForNextFrame();
    board.watchForMishaps();
}

} // namespace aula8::c64
