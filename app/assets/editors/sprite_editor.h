#pragma once

#include "app/assets/editors/art_editor.h"

namespace aula8::assets {

class SpriteEditor : public ArtEditor {
    Q_OBJECT

public:
    explicit SpriteEditor(AssetDocument& document);

protected:
    void fillLists(bool isNew) override;
    Grid pageGrid() const override { return gridOfFrame(sprite(), page()); }
    void setPageGrid(Asset& asset, const Grid& grid) const override { asset.sprite.frames[page()] = frameOf(grid); }
    int blankValue() const override { return sprite().format.isMasked() ? transparent : 0; }
    QList<int> paletteValues() const override;
    QString describe(const Grid& grid, QPoint cell) const override;
    SizeLimits sizeLimits() const override { return {sprite().format.pixels->sizeStep(), maxSpriteSide}; }

    double cellAspect() const override { return sprite().format.pixels->pixelAspect; }
    QSize block() const override;
    void paintCells(QPainter& painter, const Grid& grid, const QRect& area, QSize cell) const override;
    QList<RowNote> rowNotes(const Grid& grid) const override;

    void hideEvent(QHideEvent* event) override;

private:
    static Grid gridOfFrame(const Sprite& sprite, int frame);

    const Sprite& sprite() const { return asset().sprite; }
    Frame frameOf(const Grid& grid) const;
    Picture pictureOf(const Grid& grid) const;
    QImage swatchOf(int value) const;
    QString nameOf(int value) const;
    void addFrameCommands();
    void choosePenColour();
    void showPreview();

    PictureView* m_preview;
    QTimer m_animation;
    int m_previewFrame = 0;
    QAction* m_onionSkin;
    QAction* m_play;
    QAction* m_penColour = nullptr;
    QList<QAction*> m_maskCommands;
};

} // namespace aula8::assets
