#pragma once

#include "compilers/debuginfo/debug_info.h"

#include <QHash>

namespace aula8::zcc {

/// The .map file that z88dk's linker writes.
struct MapFile {
    struct Entry {
        QString name;
        int address = 0;
        bool isPublic = false;
        QString module; ///< "main_c"
        QString section;
        SourceLocation location; ///< The file is as the compiler named it.
    };

    QList<Entry> addresses;
    QHash<QString, int> constants;

    /// Lines that it does not know are passed over.
    static MapFile parse(const QByteArray& text);
};

} // namespace aula8::zcc
