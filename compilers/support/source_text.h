#pragma once

#include <QStringConverter>

namespace aula8 {

/// A source file as the editor and the compilers take it.
struct SourceText {
    /// UTF-8 with no byte-order mark. Bytes of a file with no mark are untouched, even those that are not UTF-8.
    QByteArray utf8;
    /// What the file's byte-order mark said, if it had one.
    std::optional<QStringConverter::Encoding> markedEncoding;

    static SourceText decode(const QByteArray& file);
    QByteArray encode() const;
};

} // namespace aula8
