#pragma once

#include "compilers/debuginfo/debug_info.h"

#include <QHash>

#include <functional>

namespace aula8::sdcc {

/// From a file as the debug records name it, to the place in the project; empty for a library's.
using Locator = std::function<SourceLocation(const QString& file, int line)>;

/// What SDCC says of a parameter, an automatic variable, or a place of its own for spilt values ("sloc0").
struct CdbLocal {
    QString name;
    TypePointer type;
    int block = 0;
    Local::Storage storage = Local::Storage::Unknown;
    int offset = 0; ///< From IX.
};

/// By "module.function".
using CdbLocals = QHash<QString, QList<CdbLocal>>;

/// SDCC 4.2 gives only the address of a const variable, which then comes out as a label.
/// The variables, functions and lines in a .cdb file. Symbols get no location, and records that it does not know are
/// passed over. The lines of an assembly module "name" are offered to `locate` as those of "name.s".
DebugInfo parseCdb(const QByteArray& text, const Locator& locate, CdbLocals* locals = nullptr);

} // namespace aula8::sdcc
