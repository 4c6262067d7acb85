#pragma once

#include "emulator/cpc/cpc.h"
#include "emulator/cpc/cpc_machine.h"

#include <QString>

namespace aula8::test {

struct CpcRegisters {
    int a = 0;
    int bc = 0;
    int de = 0;
    int hl = 0;
};

/// A CPC for tests. Its program starts at 0x4000; the one by default waits there, so that the test can call entries.
class CpcRig {
public:
    static constexpr std::uint16_t origin = 0x4000;

    /// `rom` is the built-in firmware where it is empty.
    explicit CpcRig(const Bytes& code = {0x18, 0xFE}, const MachineModel& model = cpc::cpc6128(), ByteView rom = {});
    /// Assembly, in which " / " also ends a line.
    static CpcRig running(const QString& source, const MachineModel& model = cpc::cpc6128());

    cpc::CpcMachine* operator->() { return m_machine.get(); }
    cpc::Board& board() { return m_machine->board(); }

    void run(int frames, FrameOutputs outputs = {});
    /// Runs a routine to its return.
    z80::Registers call(int address, CpcRegisters in = {});
    /// Through TXT OUTPUT.
    void print(std::string_view text);

    void put(int address, const Bytes& bytes);
    Bytes memory(int address, int size);
    /// A palette index. 0,0 is the corner of the paper, which is 640 x 200.
    int pixel(int x, int y);

private:
    std::unique_ptr<cpc::CpcMachine> m_machine;
};

} // namespace aula8::test
