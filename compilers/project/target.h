#pragma once

#include "compilers/support/files.h"
#include "compilers/support/setup.h"

#include <QList>

namespace aula8 {

class Toolchain;

enum class Language { Text, C, ZxBasic, Z80Assembly, Asm6502, Pascal, Java };

/// A toolchain aimed at a machine.
struct Target {
    QString id;      ///< "zx-sdcc"
    QString title;   ///< "ZX Spectrum · C · SDCC"
    QString machine; ///< The id of its usual machine; empty where programs run on this computer.
    Language language = Language::C;
    Language assembly = Language::Z80Assembly; ///< What its .s and .asm files are written in.
    const Toolchain* toolchain = nullptr;

    Language languageOf(const QString& fileName) const;
    /// The headers or library files whose names the editor can complete, by the name that includes them.
    Files libraryHeaders(const Setup& setup) const;
    bool isInstalled(const Setup& setup) const;
};

const QList<Target>& targets();

/// Throws Error, naming the targets that there are.
const Target& target(const QString& id);

/// The first of `ids` whose toolchain is installed, or else the last.
const Target& preferredTarget(const QStringList& ids, const Setup& setup);

} // namespace aula8
