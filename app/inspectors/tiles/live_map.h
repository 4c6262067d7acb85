#pragma once

#include "app/inspectors/inspector_context.h"
#include "lessons/engine/course/tile_settings.h"

#include <QCoreApplication>

namespace aula8 {

/// How a map and its behaviours lie in the running program's memory.
class LiveMap {
    Q_DECLARE_TR_FUNCTIONS(LiveMap)

public:
    /// The settings come first, then the map's comment, then its type. Throws Error, saying what is missing.
    LiveMap(const InspectorContext& context, const TileSettings& settings);

    /// Null where the source does not say that it is a map.
    const assets::Asset* asset() const { return m_asset ? &*m_asset : nullptr; }

    /// `memory` has 65,536 bytes.
    assets::TileMap read(ByteView memory) const;
    std::uint16_t addressOf(ByteView memory, const assets::Place& place) const;

private:
    void takeShape(const Symbol& symbol, const assets::SourceSet& sources, QSize givenSize);
    void takeBehaviours(const DebugInfo& info, const TileSettings& settings);

    std::optional<assets::Asset> m_asset;
    std::uint16_t m_address = 0;
    QSize m_size;
    int m_screens = 1;
    int m_cellSize = 1;
    int m_rowStride = 0; ///< In bytes, or 0 where the rows are behind pointers.
    int m_rowHeader = 0; ///< A BASIC string begins with its length.
    bool m_isText = false;
    bool m_isPetscii = false;
    QMap<int, int> m_fixedBehaviours;
    std::optional<Symbol> m_behaviourTable;
    int m_behaviourCount = 0;
};

/// The arrays that might be a map, those that the source marks as one first.
QStringList mapCandidates(const InspectorContext& context);

} // namespace aula8
