#pragma once

#include "compilers/support/files.h"

#include <QCryptographicHash>

#include <optional>

namespace aula8 {

/// Names a cache entry after everything that went into it.
class CacheKey {
public:
    CacheKey& operator<<(const QByteArray& part);
    CacheKey& operator<<(const QString& part) { return *this << part.toUtf8(); }
    CacheKey& operator<<(const QStringList& parts);
    CacheKey& operator<<(const Files& files);
    /// Installed files count by place, size and time, as reading them all would take longer than a build.
    CacheKey& addInstalled(const QStringList& paths);

    QByteArray result() const { return m_hash.result().toHex(); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Blake2b_256};
};

/// Entries on disk that any number of processes share. A cache that is damaged or cannot be written only costs time.
class Cache {
public:
    /// Under the user's cache folder.
    Cache();
    Cache(QString folder, qint64 capacity) : m_folder(std::move(folder)), m_capacity(capacity) {}

    std::optional<QByteArray> find(const QByteArray& key) const;
    /// Drops the entries that were used longest ago to make room.
    void store(const QByteArray& key, const QByteArray& contents) const;

private:
    QString pathOf(const QByteArray& key) const;

    QString m_folder;
    qint64 m_capacity;
};

} // namespace aula8
