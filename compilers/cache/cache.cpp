#include "compilers/cache/cache.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace aula8 {
namespace {

/// Entries are spread over folders by the key's first two digits, so that making room lists only one small folder.
constexpr int cacheShelves = 256;
constexpr qint64 defaultCacheCapacity = 256 * 1024 * 1024;

QByteArray entryChecksum(const QByteArray& contents) {
    return QCryptographicHash::hash(contents, QCryptographicHash::Md5);
}

} // namespace

CacheKey& CacheKey::operator<<(const QByteArray& part) {
    m_hash.addData(QByteArray::number(part.size()) + ':');
    m_hash.addData(part);
    return *this;
}

CacheKey& CacheKey::operator<<(const QStringList& parts) {
    *this << QByteArray::number(parts.size());
    for (const QString& part : parts)
        *this << part;
    return *this;
}

CacheKey& CacheKey::operator<<(const Files& files) {
    *this << files.keys();
    for (const QByteArray& contents : files)
        *this << contents;
    return *this;
}

CacheKey& CacheKey::addInstalled(const QStringList& paths) {
    for (const QString& path : paths) {
        const QFileInfo file(path);
        *this << path << QByteArray::number(file.size())
              << QByteArray::number(file.exists() ? file.metadataChangeTime().toMSecsSinceEpoch() : 0);
    }
    return *this;
}

Cache::Cache()
    : Cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/aula8/builds",
            defaultCacheCapacity) {}

QString Cache::pathOf(const QByteArray& key) const {
    return m_folder + '/' + QString::fromLatin1(key.left(2) + '/' + key.mid(2));
}

std::optional<QByteArray> Cache::find(const QByteArray& key) const {
    QFile file(pathOf(key));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray checksum = file.read(QCryptographicHash::hashLength(QCryptographicHash::Md5));
    QByteArray contents = file.readAll();
    if (checksum != entryChecksum(contents))
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return contents;
}

void Cache::store(const QByteArray& key, const QByteArray& contents) const {
    const QString path = pathOf(key);
    const QDir shelf = QFileInfo(path).dir();
    shelf.mkpath(".");
    qint64 used = contents.size();
    for (const QFileInfo& entry : shelf.entryInfoList(QDir::Files, QDir::Time)) {
        used += entry.size();
        if (used > m_capacity / cacheShelves)
            QFile::remove(entry.filePath());
    }

    // QSaveFile would wait for the disk. Here the checksum catches what a power cut leaves.
    QTemporaryFile file(path);
    if (file.open() && file.write(entryChecksum(contents) + contents) > contents.size()) {
        QFile::remove(path);
        file.setAutoRemove(!file.rename(path));
    }
}

} // namespace aula8
