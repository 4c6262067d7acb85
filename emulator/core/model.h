#pragma once

#include "emulator/core/machine.h"

#include <functional>
#include <map>
#include <memory>

namespace aula8 {

/// The contents of each RomSlot, by its name.
using RomSet = std::map<std::string, Bytes>;

/// A kind of machine.
struct MachineModel {
    MachineDescription description;
    /// Takes a ROM of the right size for every slot.
    std::function<std::unique_ptr<Machine>(const RomSet&)> create;
    /// A file in one of the export formats that starts by itself on the real machine. Throws EmulatorError.
    std::function<Bytes(const Program&, std::string_view format, std::string_view title)> exportProgram;
};

} // namespace aula8
