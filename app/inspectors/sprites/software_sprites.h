#pragma once

#include "app/inspectors/inspector_context.h"
#include "app/inspectors/sprites/sprite_finder.h"
#include "app/inspectors/sprites/sprite_report.h"

#include <QCoreApplication>

namespace aula8 {

/// Follows the sprite arrays of one build on the screen. It needs views with memory and a trace.
class SoftwareSprites {
    Q_DECLARE_TR_FUNCTIONS(SoftwareSprites)

public:
    explicit SoftwareSprites(const InspectorContext& context);

    QList<SpriteReport> report();

private:
    struct Entry {
        assets::Asset asset;
        QStringList parts;    ///< The array of each frame, where it is a table.
        bool isGuess = false; ///< Its format is not known, so it is listed only once it has been seen.
        int firstPattern = 0;
        int shownFrame = 0;
    };

    /// Where a frame's pixels are in memory.
    struct Storage {
        AddressRange range;
        int pattern = 0;
        assets::SpriteFormat format;
    };

    void add(const assets::Asset& asset, bool isGuess);
    PenPlane readScreen() const;
    QList<SpriteFinder::Sighting> hintsFromTrace() const;
    SpriteReport reportOn(Entry& entry) const;

    const InspectorContext& m_context;
    QList<Entry> m_entries;
    QMap<int, Storage> m_storage; ///< By its last address.
    int m_patternCount = 0;
    SpriteFinder m_finder;
};

} // namespace aula8
