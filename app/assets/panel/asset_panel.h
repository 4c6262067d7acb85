#pragma once

#include "app/assets/source/asset_document.h"
#include "app/support/background_job.h"

class QLabel;
class QMenu;
class QStackedWidget;
class QToolButton;

namespace aula8::assets {

class ArtEditor;
class FormatPicker;
class MapEditor;
class SpriteEditor;

/// Sits above the code, hidden until a drawing is opened. It gives the code editors their thumbnails, and the Edit menu
/// its ways to open one.
class AssetPanel : public QFrame {
    Q_OBJECT

public:
    /// File dialogs start in `folder`.
    AssetPanel(const Target& target, EditorTabs& editors, QString folder);

    const ProjectAssets& assets() const { return m_document->assets(); }
    /// Opens the array in its editor, or in the format picker. Returns false where the sources have no such array.
    bool open(const QString& name);
    void dismiss();

    /// These two act on the open array, and show what goes wrong.
    void importFrom(const QString& path);
    void exportTo(const QString& path);

signals:
    void openChanged(bool open);
    /// The game should start again, as the source now stands.
    void playRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeHeader();
    void addFileCommands(ArtEditor& editor);
    void addWaysIn();
    void listDrawings();
    void openAtCaret();
    void refresh();
    void showPage(QWidget* page);
    void showNotice(const QString& message);
    const Asset* current() const { return assets().find(m_name); }
    ArtEditor* currentEditor() const;

    AssetDocument* m_document;
    QString m_folder;
    QString m_name;
    SourceLocation m_place; ///< To find the array again when it is renamed.
    bool m_isPicking = false;
    BackgroundJob m_export;
    QMenu* m_drawings;
    QToolButton* m_title;
    QToolButton* m_commands;
    QLabel* m_summary;
    QLabel* m_notice;
    QStackedWidget* m_pages;
    SpriteEditor* m_spriteEditor;
    MapEditor* m_mapEditor;
    FormatPicker* m_picker;
    QLabel* m_missing;
};

} // namespace aula8::assets
