#pragma once

#include "emulator/core/model.h"

#include <QMap>
#include <QString>

namespace aula8 {

/// What the user has chosen about this computer. The window and the command line share it.
struct Setup {
    QMap<QString, QString> toolchainFolders; ///< By Toolchain::id, for those that are not on the PATH.
    QMap<QString, QString> romFiles;         ///< By RomSlot::name, in place of the default.

    static Setup load();
    void save() const;
};

/// Throws Error where there is no such machine.
const MachineModel& machineModel(const QString& id);

QString romFile(const RomSlot& slot, const Setup& setup);

/// Throws Error where the ROM is missing or has the wrong size.
Bytes readRom(const RomSlot& slot, const Setup& setup);
RomSet readRoms(const MachineModel& model, const Setup& setup);
std::unique_ptr<Machine> createMachine(const MachineModel& model, const Setup& setup);

} // namespace aula8
