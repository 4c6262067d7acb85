#include "app/inspectors/common/program_memory.h"

namespace aula8 {

Bytes programMemory(const MachineView& view) {
    const auto holdsProgram = [&](const MemoryBank& bank) {
        return AddressRange{bank.address, static_cast<int>(bank.bytes.size())}.contains(view.program.first);
    };
    const auto rom = std::ranges::find_if(
        view.banks, [&](const MemoryBank& bank) { return bank.isRom && bank.pagedIn && holdsProgram(bank); });
    const auto ram =
        std::ranges::find_if(view.banks, [&](const MemoryBank& bank) { return !bank.isRom && holdsProgram(bank); });
    Bytes memory = view.memory;
    if (view.program.size > 0 && !memory.empty() && rom != view.banks.end() && ram != view.banks.end())
        std::ranges::copy(ram->bytes, memory.begin() + ram->address);
    return memory;
}

} // namespace aula8
