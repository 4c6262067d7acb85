#pragma once

#include "compilers/assets/asset.h"
#include "compilers/assets/source/source_set.h"

namespace aula8::assets {

/// The sprites and maps in a project's sources. It keeps its own copy of the texts, in step with the edits that it
/// hands out, so a stroke reads nothing again. Copies are cheap and independent: one may be updated on a worker thread.
///
///     Sprite sprite = assets.find("car")->sprite;
///     sprite.frames[0].pixels[y * sprite.format.width + x] = 1;
///     for (const TextEdit& edit : assets.write("car", sprite)) ...   // replace that span in the code editor
///
/// After typing, undo or redo, call setTexts. Pointers to assets last until the next call that is not const.
class ProjectAssets {
public:
    /// `texts` are UTF-8 with no byte-order mark, as in SourceText and the code editor.
    explicit ProjectAssets(const Target& target, const Files& texts = {});

    /// Reads only the files that differ from its own copies, and says whether there were any.
    bool setTexts(const Files& texts);
    const Files& texts() const { return m_sources.texts(); }
    const SourceSet& sources() const { return m_sources; }

    /// By file and line. The rows behind a map's table are left out; the frames behind a sprite's are listed too.
    const QList<Asset>& all() const { return m_assets; }
    /// Null where there is none.
    const Asset* find(const QString& name) const;

    /// A picture, all of one size, for each tile that a map uses or can be painted with. They are the program's own
    /// where it has them, and plain colours otherwise.
    QMap<int, Picture> tilesOf(const Asset& map) const;

    /// Makes the source say `sprite`: its pixels, attributes, pens, size, and number and order of frames. Only the
    /// literals that differ change, unless the size does. Throws Error with the reason, and then changes nothing.
    /// Read the asset again afterwards, as a table may point to one frame twice.
    Edits write(const QString& name, const Sprite& sprite);
    /// The same for a map's cells, size, screens, behaviours and start.
    Edits write(const QString& name, const TileMap& map);

    /// The recipes that fit an array's length on this machine, the likeliest first.
    QList<Recipe> suggestions(const QString& name) const;
    /// The array as a recipe would read it. One that does not fit gives a readOnlyReason.
    Asset preview(const QString& name, const Recipe& recipe) const;
    /// Adds or changes the comment above the array. Throws Error.
    Edits annotate(const QString& name, const Recipe& recipe);

private:
    template <typename Art>
    Edits writeArt(const QString& name, Asset::Kind kind, const Art& art);
    void findAll();

    SourceSet m_sources;
    QList<Asset> m_assets;
};

} // namespace aula8::assets
