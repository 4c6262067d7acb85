#include "emulator/cpu/z80/description.h"
#include "emulator/spectrum/debug/glossary.h"
#include "emulator/spectrum/spectrum.h"

namespace aula8::zx {
namespace {

constexpr int paperWidth = paperColumns * 8;

/// Of the screen that the ULA shows. A 128K's second screen has addresses only while its bank is paged in.
class UlaScreen final : public ScreenMap {
public:
    explicit UlaScreen(std::uint16_t first) : m_first(first) {}

    std::vector<AddressRange> ranges() const override { return {{m_first, screenSize}}; }

    std::optional<Area> areaOf(std::uint16_t address) const override {
        const int offset = address - m_first;
        if (offset < 0 || offset >= screenSize)
            return std::nullopt;
        const int x = offset % paperColumns * 8;
        if (offset >= bitmapSize)
            return Area{x, (offset - bitmapSize) / paperColumns * 8, 8, 8};
        return Area{x, (offset >> 5 & 0xC0) | (offset >> 2 & 0x38) | (offset >> 8 & 7), 8, 1};
    }

    std::optional<std::uint16_t> addressAt(int x, int y) const override {
        if (x < 0 || x >= paperWidth || y < 0 || y >= paperRows)
            return std::nullopt;
        return m_first + bitmapOffset(y) + x / 8;
    }

private:
    std::uint16_t m_first;
};

Anatomy anatomyOf(Variant variant) {
    const Timing timing = Timing::of(variant);
    constexpr int borderAndBlanking = 48;
    return {.cpu = &z80::cpuDescription(),
            .beam = {timing.lineLength, timing.frameLength, timing.firstPixel, 8 / cellTime, borderAndBlanking},
            .glossary = glossary()};
}

class SpectrumProbe final : public Probe {
public:
    explicit SpectrumProbe(Board& board) : m_board(board) {}

    const Anatomy& anatomy() const override {
        static const Anatomy of48 = anatomyOf(Variant::Spectrum48);
        static const Anatomy of128 = anatomyOf(Variant::Spectrum128);
        return is128() ? of128 : of48;
    }

    int clock() const override { return m_board.latches.time; }
    void beginFrame(FrameOutputs outputs) override { m_board.beginFrame(outputs); }

    bool runTo(int cycle, AccessLog* log) override {
        m_board.runUntil(std::min(cycle, m_board.timing.frameLength), log);
        const bool ended = m_board.frameIsOver();
        if (ended)
            m_board.endFrame();
        else
            m_board.catchUpVideo(clock());
        return ended;
    }

    CpuPosition position(std::uint16_t /*framePointerAt*/) const override { return z80::positionOf(m_board.cpu); }

    std::vector<MemoryBank> banks() const override {
        std::vector<MemoryBank> banks;
        const auto add = [&](const char* name, int number, bool isRom, int page, bool pagedIn,
                             const Memory::Bank& bytes) {
            banks.push_back({{name, {std::to_string(number)}},
                             isRom,
                             static_cast<std::uint16_t>(page * Memory::bankSize),
                             pagedIn,
                             {bytes.begin(), bytes.end()}});
        };
        if (!is128())
            return banks;
        for (int rom = 0; rom < 2; ++rom)
            add(AULA8_TRANSLATABLE("Emulator", "ROM %1"), rom, true, 0, basicIsPaged() == (rom == 1),
                m_board.memory.roms()[rom]);
        for (int bank = 0; bank < Memory::bankCount; ++bank) {
            const int page = bank == 5 ? 1 : bank == 2 ? 2 : 3;
            add(AULA8_TRANSLATABLE("Emulator", "RAM bank %1"), bank, false, page,
                page < 3 || bank == (m_board.memory.paging() & Memory::TopBank), m_board.memory.bank(bank));
        }
        return banks;
    }

    std::vector<ChipState> chips() const override {
        std::vector<ChipState> chips{{"ULA", {m_board.latches.ulaPort}}};
        if (is128()) {
            chips.push_back({"Paging", {m_board.memory.paging()}});
            chips.push_back({"AY", {m_board.ay.registers().begin(), m_board.ay.registers().end()}});
        }
        return chips;
    }

    std::shared_ptr<const ScreenMap> screenMap() const override { return std::make_shared<UlaScreen>(screenStart()); }

    PixelSource pixelSource(int x, int y) const override {
        const UlaScreen screen(screenStart());
        const std::optional<std::uint16_t> address = screen.addressAt(x, y);
        if (!address)
            return {};
        const std::uint16_t attribute = screenStart() + attributeOffset(y) + x / 8;
        return {.kind = PixelSource::Kind::Bitmap,
                .area = {x / 8 * 8, y, 8, 1},
                .parts = {{PixelPart::Role::Bitmap, {*address}, static_cast<std::uint8_t>(0x80 >> x % 8)},
                          {PixelPart::Role::Colour, {attribute}}}};
    }

    bool isSystemCode(std::uint16_t address) const override { return address < Memory::bankSize; }

    /// The ROM's interrupt routine reaches the system variables through IY, and it is about to run.
    std::optional<Hazard> hazard() const override {
        constexpr std::uint16_t systemIy = 0x5C3A;
        const z80::Registers& cpu = m_board.cpu;
        if (cpu.iy == systemIy || !cpu.iff1 || cpu.interruptMode == 2)
            return std::nullopt;
        return Hazard{
            {{AULA8_TRANSLATABLE("Emulator", "The program changed IY while the ROM's interrupt routine was "
                                             "on. That routine needs IY, and will write in the wrong place.")},
             cpu.pc,
             Fault::Kind::SystemRegisterChanged},
            "IY",
            systemIy};
    }

private:
    bool is128() const { return m_board.variant == Variant::Spectrum128; }
    bool basicIsPaged() const { return m_board.memory.paging() & Memory::BasicRom; }
    std::uint16_t screenStart() const { return m_board.memory.paging() & Memory::ShadowScreen ? 0xC000 : 0x4000; }

    Board& m_board;
};

} // namespace

std::unique_ptr<Probe> Spectrum::probe() {
    return std::make_unique<SpectrumProbe>(m_board);
}

} // namespace aula8::zx
