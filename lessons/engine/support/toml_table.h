#pragma once

#include "compilers/debuginfo/debug_info.h"
#include "compilers/support/error.h"

#include <QCoreApplication>
#include <QStringList>

#include <memory>

namespace aula8 {

/// "file:line: text", for a fault in one of a course's files.
Error faultAt(const QString& file, qsizetype line, const QString& text);

/// A file's lines, however it was saved.
QStringList readLines(const QString& path);

/// A table of a TOML file. A missing key gives the default; any other fault throws Error with the file and line.
class TomlTable {
    Q_DECLARE_TR_FUNCTIONS(TomlTable)

public:
    static TomlTable read(const QString& path);

    /// Refuses a file whose `version` is later than `latest`.
    void refuseNewerThan(int latest) const;
    void allowOnly(const QStringList& known) const;
    void require(const QStringList& needed) const;
    /// Points at the key, or at the table if it has no such key.
    Error fault(const QString& key, const QString& text) const;

    SourceLocation location() const;
    QStringList keys() const;
    bool has(const QString& key) const;
    QString text(const QString& key) const;
    int number(const QString& key, int byDefault = 0) const;
    bool flag(const QString& key) const;
    QStringList texts(const QString& key, const QStringList& byDefault = {}) const;
    QList<int> numbers(const QString& key) const;
    TomlTable table(const QString& key) const;
    QList<TomlTable> tables(const QString& key) const;

private:
    struct Node;
    explicit TomlTable(std::shared_ptr<const Node> node) : m_node(std::move(node)) {}

    template <typename Kind>
    const auto* find(const QString& key, const QString& kindName) const;
    template <typename Kind>
    auto findAll(const QString& key, const QString& kindName) const;

    std::shared_ptr<const Node> m_node;
};

} // namespace aula8
