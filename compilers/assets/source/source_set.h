#pragma once

#include "compilers/assets/source/source_array.h"
#include "compilers/assets/source/text_edit.h"
#include "compilers/project/target.h"

#include <QHash>

namespace aula8::assets {

/// New text for an item of an array.
struct ItemChange {
    int index = 0;
    int value = 0;
    QByteArray text;
};

/// By array, and in the order of their items.
using ItemChanges = QHash<QString, QList<ItemChange>>;

/// A project's texts with their arrays and constants.
class SourceSet {
public:
    explicit SourceSet(const Target& target);

    /// Says whether anything changed.
    bool setTexts(const Files& texts);
    /// Applies edits that are all against the present texts, reads their files again, and returns them in an order in
    /// which they can be applied one by one.
    Edits apply(Edits edits);
    /// The same with no reading.
    Edits changeItems(const ItemChanges& changes);

    const Target& target() const { return *m_target; }
    /// "zx", "cpc", "c64" or "pc".
    QString family() const { return m_target->id.section('-', 0, 0); }
    const Files& texts() const { return m_texts; }
    QByteArray text(const QString& file, Span span) const { return m_texts[file].mid(span.start, span.length); }
    const QMap<QString, ScannedFile>& files() const { return m_files; }

    /// Both give the first of that name, or null.
    const SourceArray* array(const QString& name) const;
    const Constant* constant(const QString& name) const;
    /// How many arrays and constants have that name.
    int definitionsOf(const QString& name) const { return m_definitions.value(name); }
    /// How often a word occurs in the texts.
    int mentionsOf(const QString& name) const;

    /// `overrides` stand in for constants of the same names.
    std::optional<int> evaluate(const QByteArray& expression, Language language,
                                const QHash<QString, int>& overrides = {}) const;
    /// With the constants of other files and of the runtime; 0 for one that nothing settles.
    QList<int> valuesOf(const SourceArray& array) const;
    /// Why an array cannot be rewritten; empty if it can. Tables, such as those of frames or colours, may hold names.
    QString problemOf(const SourceArray& array, bool mayHoldNames = false) const;

private:
    struct Position {
        QString file;
        int index = 0;
    };

    std::optional<qint64> evaluate(const QByteArray& expression, Language language,
                                   const QHash<QString, int>& overrides, int& budget) const;
    void index();

    const Target* m_target;
    Files m_texts;
    QMap<QString, ScannedFile> m_files;
    QHash<QString, Position> m_arrays;
    QHash<QString, Position> m_constants;
    QHash<QString, int> m_definitions;
    QHash<QString, int> m_runtimeConstants;
};

} // namespace aula8::assets
