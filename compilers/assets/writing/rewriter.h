#pragma once

#include "compilers/assets/asset.h"
#include "compilers/assets/writing/declared_sizes.h"
#include "compilers/assets/writing/reflow.h"

namespace aula8::assets {

/// Gathers the changes to the arrays of one asset, and then makes them. Everything here throws Error.
class Rewriter {
public:
    /// `rivals` are the other assets of the same kind.
    Rewriter(const SourceSet& sources, const Asset& asset, const QStringList& rivals)
        : recipe(asset.recipe), m_sources(sources), m_asset(asset), m_rivals(rivals), m_sizes(sources) {}

    const SourceSet& sources() const { return m_sources; }
    const Asset& asset() const { return m_asset; }

    /// Keeps the array's shape.
    void setValues(const SourceArray& array, const QList<int>& values);
    void reshape(const SourceArray& array, const QList<int>& values, const Reshaping& change);
    /// For a table: the values of each array that it is to point to, each of which changes its shape as `each` says.
    /// `origins` are their places in the table as it is, or -1 for arrays that are to be added.
    void setParts(const SourceArray& table, const QList<QList<int>>& parts, const QList<int>& origins,
                  const Reshaping& each);
    void add(const TextEdit& edit) { m_edits << edit; }

    /// Whether only literals change, so that no text needs to be read again.
    bool keepsShapes() const { return m_edits.isEmpty() && !m_reshapes; }
    bool changesLiteralsOf(const QString& array) const { return m_changes.contains(array); }
    /// `changed` is a copy of the sources.
    Edits applyTo(SourceSet& changed);

    Recipe recipe; ///< What the comment should say afterwards.
    QList<Measure> measures;

private:
    QByteArray newBody(const SourceArray& array, const QList<int>& values, const Reshaping& change,
                       QList<std::pair<int, int>>& counts) const;
    void replaceBody(const SourceArray& array, const QByteArray& body);
    QByteArray newPart(const SourceArray& model, const QString& name, const QList<int>& values,
                       const Reshaping& change) const;
    void removePart(const SourceArray& part);

    const SourceSet& m_sources;
    const Asset& m_asset;
    QStringList m_rivals;
    DeclaredSizes m_sizes;
    ItemChanges m_changes;
    Edits m_edits;
    bool m_reshapes = false;
};

/// Both return what the asset should read as afterwards.
Sprite planWriting(Rewriter& rewriter, Sprite sprite);
TileMap planWriting(Rewriter& rewriter, TileMap map);

/// Adds or changes the comment above an array.
TextEdit commentEdit(const SourceSet& sources, const SourceArray& array, const Recipe& recipe);

} // namespace aula8::assets
