#pragma once

#include "app/inspectors/tiles/live_map.h"
#include "app/inspectors/tiles/map_fitting.h"

namespace aula8 {

/// Follows one map from view to view: what it holds, where it is on the screen, and which cells the program reads.
class MapWatcher {
public:
    struct Reading {
        QPoint cell;
        SourceLocation location;

        bool operator==(const Reading&) const = default;
    };

    /// Both throw Error. The view must have memory, banks and a screen.
    MapWatcher(const InspectorContext& context, TileSettings settings);
    /// Says whether there is anything new to draw.
    bool update();

    const assets::TileMap& map() const { return m_map; }
    const MapPlacement& placement() const { return m_placement; }
    /// False while the offset is neither given nor found.
    bool isPlaced() const { return m_isPlaced; }
    int tileAt(QPoint cell) const { return m_map.at({cell.x(), cell.y(), m_placement.screen}); }
    int behaviourAt(QPoint cell) const { return m_map.behaviours.value(tileAt(cell)); }
    std::uint16_t addressOf(QPoint cell) const;

    /// Of the last frame that had any, so that the test which stopped the player stays in view.
    const QList<Reading>& readings() const { return m_readings; }
    int readingFrame() const { return m_readingFrame; }

private:
    int valueOf(const QString& expression) const;
    void place();
    void findReadings();

    const InspectorContext& m_context;
    TileSettings m_settings;
    LiveMap m_live;
    std::optional<MapFitter> m_fitter;
    QSize m_drawnTile;
    Bytes m_memory;
    assets::TileMap m_map;
    MapPlacement m_placement;
    bool m_isPlaced = false;
    std::optional<int> m_searchedInFrame;
    QList<Reading> m_readings;
    int m_readingFrame = 0;
    std::optional<int> m_drawnInFrame;
    int m_pastSerial = 0;
};

} // namespace aula8
