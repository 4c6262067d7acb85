#include "emulator/debug/probe/probe.h"
#include "emulator/c64/debug/glossary.h"

#include "emulator/c64/computer.h"
#include "emulator/c64/debug/sprites.h"
#include "emulator/cpu/mos6510/description.h"

namespace aula8::c64 {
namespace {

class C64Probe final : public Probe {
public:
    explicit C64Probe(Board& board) : m_board(board) {}

    const Anatomy& anatomy() const override {
        constexpr int beforePaper = vic::paperPixel / 8;
        static const Anatomy anatomy{
            .cpu = &mos6510::cpuDescription(),
            .beam = {cyclesPerLine, cyclesPerFrame, vic::paperLine * cyclesPerLine + beforePaper, 8, beforePaper},
            .glossary = glossary(),
            .hasHardwareSprites = true};
        return anatomy;
    }

    int clock() const override { return static_cast<int>(m_board.now() % cyclesPerFrame); }
    void beginFrame(FrameOutputs outputs) override { m_board.beginFrame(m_board.now() - clock(), outputs); }

    bool runTo(int cycle, AccessLog* log) override {
        const Cycle start = m_board.now() - clock();
        m_board.runUntil(start + std::min(cycle, cyclesPerFrame), log);
        const bool ended = m_board.now() >= start + cyclesPerFrame;
        if (ended)
            m_board.endFrame();
        return ended;
    }

    CpuPosition position(std::uint16_t framePointerAt) const override {
        const mos6510::State& cpu = m_board.cpu();
        return {cpu.pc, mos6510::stackPointerOf(cpu), m_board.peekWord(framePointerAt), cpu.jammed};
    }

    std::vector<MemoryBank> banks() const override {
        const Memory& memory = m_board.memory();
        const auto rom = [&](const char* name, std::uint16_t address, const Bytes& bytes) {
            return MemoryBank{{name}, true, address, memory.cpuBlock(address) == bytes.data(), bytes};
        };
        return {{{AULA8_TRANSLATABLE("Emulator", "RAM")}, false, 0, true, {memory.ram.begin(), memory.ram.end()}},
                rom(AULA8_TRANSLATABLE("Emulator", "BASIC ROM"), 0xa000, memory.basic()),
                rom(AULA8_TRANSLATABLE("Emulator", "Character ROM"), 0xd000, memory.characters()),
                {{AULA8_TRANSLATABLE("Emulator", "Colour RAM")},
                 false,
                 0xd800,
                 memory.isIo(0xd800),
                 {memory.colours.begin(), memory.colours.end()}},
                rom(AULA8_TRANSLATABLE("Emulator", "KERNAL ROM"), 0xe000, memory.kernal())};
    }

    std::vector<ChipState> chips() const override {
        const auto chip = [this](const char* name, std::uint16_t address, int count) {
            ChipState state{name, {}, address};
            for (int index = 0; index < count; ++index)
                state.values.push_back(m_board.peekIo(address + index));
            return state;
        };
        ChipState sid = chip("SID", 0xd400, 29);
        std::ranges::copy(m_board.sid().written(), sid.values.begin());
        return {{"6510", {m_board.peek(0), m_board.peek(1)}, 0},
                chip("VIC-II", vicAddress, vic::RegisterCount),
                sid,
                chip("CIA 1", 0xdc00, 16),
                chip("CIA 2", 0xdd00, 16)};
    }

    std::vector<HardwareSprite> sprites() const override {
        const VicScreen now = screen();
        std::vector<HardwareSprite> sprites(vic::spriteCount);
        for (int number = 0; number < vic::spriteCount; ++number)
            sprites[number] = describeSprite(number, now, m_board.memory());
        return sprites;
    }

    std::shared_ptr<const ScreenMap> screenMap() const override { return std::make_shared<VicScreen>(screen()); }
    PixelSource pixelSource(int x, int y) const override { return sourceOfPixel(x, y, screen(), m_board.memory()); }

    bool isSystemCode(std::uint16_t address) const override {
        const Memory& memory = m_board.memory();
        return address >> 12 != 0xd && memory.cpuBlock(address) != &memory.ram[address & 0xf000];
    }

private:
    VicScreen screen() const {
        vic::Registers registers{};
        for (int index = 0; index < vic::RegisterCount; ++index)
            registers[index] = m_board.peekIo(vicAddress + index);
        return {registers, m_board.memory().videoBank()};
    }

    Board& m_board;
};

} // namespace

std::unique_ptr<Probe> Computer::probe() {
    return std::make_unique<C64Probe>(m_board);
}

} // namespace aula8::c64
