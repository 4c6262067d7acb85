#pragma once

#include "app/assets/canvas/pictures.h"
#include "app/assets/editors/art_editor.h"
#include "compilers/assets/tools/map_tools.h"

class QComboBox;
class QSpinBox;

namespace aula8::assets {

class MapEditor : public ArtEditor {
    Q_OBJECT

public:
    explicit MapEditor(AssetDocument& document);

signals:
    /// The source now has the start that was asked for.
    void playRequested();

protected:
    void fillLists(bool isNew) override;
    Grid pageGrid() const override { return gridOfScreen(map(), page()); }
    void setPageGrid(Asset& asset, const Grid& grid) const override { asset.map.screens[page()] = grid.cells; }
    int blankValue() const override { return map().emptyTile; }
    QList<int> paletteValues() const override { return m_tiles.tiles(); }
    QString describe(const Grid& grid, QPoint cell) const override;
    SizeLimits sizeLimits() const override { return {{1, 1}, maxMapSide}; }

    double cellAspect() const override { return m_cellAspect; }
    QSize block() const override { return {maxMapSide, maxMapSide}; }
    void paintCells(QPainter& painter, const Grid& grid, const QRect& area, QSize cell) const override;

private:
    const TileMap& map() const { return asset().map; }
    void addMapTools();
    void addTileFields();
    QString nameOf(int tile) const;
    int behaviourIndexOf(int tile) const;
    int wallTile() const;
    bool moveStart(QPoint cell);
    void showBehaviour();
    void showWarnings();

    TileSet m_tiles;
    double m_cellAspect = 1;
    QList<MapWarning> m_warnings;
    QAction* m_overlay;
    QComboBox* m_behaviour;
    QSpinBox* m_roadWidth;
    QLabel* m_warning;
    QWidget* m_warningRow = nullptr;
};

} // namespace aula8::assets
