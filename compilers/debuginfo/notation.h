#pragma once

#include "compilers/debuginfo/place.h"

namespace aula8 {

/// How values are shown to people, and typed by them.
struct Notation {
    bool hexadecimal = false;
    bool petscii = false; ///< As cc65 and ca65 translate characters for the C64.

    /// One short line, whatever the size of the value: "RUNNING (2)", "{x = 3, y = 4}", "{1, 2, 3, …}".
    QString summary(const Place& place, const PlaceReader& reader) const;
    /// An integer in decimal, hexadecimal and binary, and as a character if it is one.
    QString inAllBases(const Place& place, const PlaceReader& reader) const;
    /// What to offer for editing. It is empty where the value cannot be edited.
    QString editable(const Place& place, const PlaceReader& reader) const;
    /// The bytes that give the place the typed value. Throws Error.
    QByteArray encode(const QString& typed, const Place& place, const PlaceReader& reader) const;
};

} // namespace aula8
