#include "emulator/cpc/cpc_machine.h"
#include "emulator/cpc/debug/crtc_screen.h"
#include "emulator/cpc/debug/glossary.h"
#include "emulator/cpu/z80/description.h"

namespace aula8::cpc {
namespace {

class CpcProbe final : public Probe {
public:
    explicit CpcProbe(Board& board) : m_board(board) {}

    const Anatomy& anatomy() const override {
        constexpr int lineLength = 64 * tStatesPerMicrosecond;
        constexpr int beforePaper = Monitor::paperMicrosecond * tStatesPerMicrosecond;
        static const Anatomy anatomy{.cpu = &z80::cpuDescription(),
                                     .beam = {lineLength, usualFrameTStates,
                                              Monitor::paperLine * lineLength + beforePaper,
                                              Monitor::pixelsPerMicrosecond / tStatesPerMicrosecond, beforePaper},
                                     .glossary = glossary()};
        return anatomy;
    }

    int clock() const override { return m_board.clock(); }
    void beginFrame(FrameOutputs outputs) override { m_outputs = outputs; }
    bool runTo(int cycle, AccessLog* log) override { return m_board.run(m_outputs, cycle - clock(), log); }

    CpuPosition position(std::uint16_t /*framePointerAt*/) const override { return z80::positionOf(m_board.cpu); }

    std::vector<MemoryBank> banks() const override {
        Memory& memory = m_board.memory;
        const auto pageOf = [](ByteView bytes, unsigned page) {
            const ByteView part = bytes.subspan(std::size_t{page} * Memory::pageSize, Memory::pageSize);
            return Bytes(part.begin(), part.end());
        };
        std::vector<MemoryBank> banks{
            {{AULA8_TRANSLATABLE("Emulator", "Lower ROM")}, true, 0, memory.lowerRomOn(), pageOf(memory.rom(), 0)},
            {{AULA8_TRANSLATABLE("Emulator", "Upper ROM")},
             true,
             0xC000,
             memory.upperRomOn(),
             pageOf(memory.rom(), 1)}};
        for (unsigned page = 0; page < memory.ram().size() / Memory::pageSize; ++page) {
            MemoryBank bank{{AULA8_TRANSLATABLE("Emulator", "RAM bank %1"), {std::to_string(page)}},
                            false,
                            static_cast<std::uint16_t>((page < 4 ? page : 1) * Memory::pageSize),
                            false,
                            pageOf(memory.ram(), page)};
            for (unsigned address = 0; address < Memory::bankSize; address += Memory::pageSize) {
                if (memory.place(address) == page * Memory::pageSize) {
                    bank.address = address;
                    bank.pagedIn = !isRom(address);
                }
            }
            banks.push_back(std::move(bank));
        }
        return banks;
    }

    std::vector<ChipState> chips() const override {
        const auto copyOf = [](const auto& values) { return Bytes(values.begin(), values.end()); };
        Bytes gateArray = copyOf(m_board.video.gateArray.colours());
        gateArray.push_back(m_board.video.gateArray.mode());
        const Ppi& ppi = m_board.ppi;
        return {{"Gate array", gateArray},
                {"CRTC", copyOf(m_board.video.crtc.registers())},
                {"PPI", {ppi.read(Ppi::A), ppi.read(Ppi::B, m_board.statusPins()), ppi.read(Ppi::C)}},
                {"AY", copyOf(m_board.ay.registers())}};
    }

    std::shared_ptr<const ScreenMap> screenMap() const override { return std::make_shared<CrtcScreen>(screen()); }
    PixelSource pixelSource(int x, int y) const override { return screen().sourceOf(x, y); }

    bool isSystemCode(std::uint16_t address) const override {
        constexpr AddressRange restarts{0, 0x40};
        constexpr AddressRange jumpblocks{0xB900, 0x500};
        return isRom(address) || restarts.contains(address) || jumpblocks.contains(address);
    }

private:
    CrtcScreen screen() const { return {m_board.video.crtc, m_board.video.gateArray.mode()}; }
    bool isRom(unsigned address) const {
        return address < Memory::pageSize ? m_board.memory.lowerRomOn()
                                          : address >= 0xC000 && m_board.memory.upperRomOn();
    }

    Board& m_board;
    FrameOutputs m_outputs;
};

} // namespace

std::unique_ptr<Probe> CpcMachine::probe() {
    return std::make_unique<CpcProbe>(m_board);
}

} // namespace aula8::cpc
