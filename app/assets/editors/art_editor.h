#pragma once

#include "app/assets/canvas/canvas.h"
#include "app/assets/canvas/picture_widgets.h"
#include "app/assets/source/asset_document.h"

class QActionGroup;
class QBoxLayout;
class QLabel;
class QMenu;

namespace aula8::assets {

/// All that the sprite editor and the map editor share: tools, canvas, palette, and a strip of pages, which are frames
/// or screens.
class ArtEditor : public QWidget, protected Surface {
    Q_OBJECT

public:
    ~ArtEditor() override;

    /// Shows the asset as the source now has it. It must be of this editor's kind.
    void showAsset(const Asset& asset);
    QMenu* menu() const { return m_menu; }
    void finishStroke() { m_sketch.finish(); }
    /// Sets what the source says to another version of the asset, as one step.
    void replaceWith(const Asset& asset);

signals:
    /// Why a change was refused; empty once one goes through.
    void refused(const QString& reason);

protected:
    /// Whole sentences for each kind of page, as they differ in gender in other languages.
    struct PageTexts {
        QString title, previous, next, add, duplicate, remove, moveEarlier, moveLater;
    };
    struct SizeLimits {
        QSize step;
        int longestSide;
    };

    ArtEditor(AssetDocument& document, const QString& paletteTitle, const PageTexts& pageTexts);

    /// Fills the palette and the strip from asset(), which `isNew` where it is another array than before.
    virtual void fillLists(bool isNew) = 0;
    virtual Grid pageGrid() const = 0;
    virtual void setPageGrid(Asset& asset, const Grid& grid) const = 0;
    virtual int blankValue() const = 0;
    /// What each entry of the palette paints.
    virtual QList<int> paletteValues() const = 0;
    virtual QString describe(const Grid& grid, QPoint cell) const = 0;
    virtual SizeLimits sizeLimits() const = 0;

    /// As it was when the stroke began.
    const Asset& asset() const { return m_asset; }
    const AssetDocument& document() const { return m_document; }
    int page() const { return m_pages->current(); }
    int paintValue() const { return paletteValues().value(m_palette->current()); }
    /// Lets `change` alter a copy of the asset, and writes that to the source. Returns whether it went through.
    bool edit(const std::function<void(Asset&)>& change);

    QAction* addTool(const QString& name, const QString& text, const QKeySequence& key, const Tool& tool);
    /// The same with no button in the column of tools.
    QAction* addSideTool(const QString& name, const QString& text, const QKeySequence& key, const Tool& tool);
    /// `act` changes the source, so it is off while that is read-only.
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& act);
    QAction* addSwitch(const QString& name, const QString& text, const QKeySequence& key);

    Sketch m_sketch;
    Canvas* m_canvas;
    PictureList* m_palette;
    PictureList* m_pages;
    QBoxLayout* m_side;    ///< Holds the palette.
    QBoxLayout* m_pageRow; ///< Holds the strip.

private:
    QAction* addKey(const QString& name, const QString& text, const QKeySequence& key, const std::function<void()>& act,
                    const QIcon& icon = {});
    void addTools();
    void addSelectionCommands();
    void addPageCommands(const PageTexts& texts);
    void addViewCommands();
    void rearrangePages(const std::function<int(QList<int>& order)>& change);
    void askForSize();
    void showPage();
    void showStatus();

    AssetDocument& m_document;
    Asset m_asset;
    QActionGroup* m_tools;
    QActionGroup* m_commands;
    QBoxLayout* m_toolColumn;
    QLabel* m_status;
    QLabel* m_pageName;
    QMenu* m_menu;
    QMenu* m_toolMenu = nullptr;
    QMenu* m_filledMenu = nullptr; ///< Where new actions go.
};

} // namespace aula8::assets
