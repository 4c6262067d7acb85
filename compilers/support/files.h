#pragma once

#include "emulator/core/bytes.h"

#include <QByteArray>
#include <QMap>
#include <QString>

namespace aula8 {

/// File contents by relative path, with '/' between folders.
using Files = QMap<QString, QByteArray>;

constexpr qint64 maxFileSize = 16 * 1024 * 1024;

/// Throws Error, also for anything but a regular file of at most maxFileSize.
QByteArray readFile(const QString& path);

/// Atomic, and makes the folders on the way. Throws Error.
void writeFile(const QString& path, const QByteArray& contents);
void writeFiles(const QString& folder, const Files& files);

/// Everything below a folder of the program's own, such as ":/runtimes/sdcc".
Files readFolder(const QString& folder);

inline Bytes toBytes(const QByteArray& data) {
    return {data.begin(), data.end()};
}

inline QByteArray toByteArray(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size())};
}

} // namespace aula8
