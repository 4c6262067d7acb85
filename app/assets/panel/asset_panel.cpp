#include "app/assets/panel/asset_panel.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"
#include "app/assets/editors/map_editor.h"
#include "app/assets/editors/sprite_editor.h"
#include "app/assets/exchange/exchange.h"
#include "app/assets/panel/format_picker.h"
#include "app/assets/panel/import_dialog.h"
#include "app/assets/source/thumbnail_margin.h"
#include "app/window/dialogs/questions.h"

#include <QApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>

namespace aula8::assets {

AssetPanel::AssetPanel(const Target& target, EditorTabs& editors, QString folder)
    : m_document(new AssetDocument(target, editors, this)), m_folder(std::move(folder)),
      m_drawings(new QMenu(tr("&Drawings"), this)), m_title(new QToolButton), m_commands(new QToolButton),
      m_summary(withRole(plainLabel(), "muted")), m_notice(wrappingLabel()), m_pages(new QStackedWidget),
      m_spriteEditor(new SpriteEditor(*m_document)), m_mapEditor(new MapEditor(*m_document)),
      m_picker(new FormatPicker(*m_document)), m_missing(withRole(wrappingLabel(), "muted")) {
    withRole(this, "card");
    setObjectName("assetPanel");
    m_notice->setObjectName("assetNotice");
    m_missing->setAlignment(Qt::AlignCenter);
    for (QWidget* page : std::initializer_list<QWidget*>{m_missing, m_spriteEditor, m_mapEditor, m_picker})
        m_pages->addWidget(page);
    QVBoxLayout* layout = column(
        {makeHeader(), m_pages, framed(row({iconLabel(icon("warning", theme().warning)), m_notice}, 5), "notice")}, 4,
        2);
    layout->setStretchFactor(m_pages, 1);
    setLayout(layout);
    hide();

    for (ArtEditor* editor : std::initializer_list<ArtEditor*>{m_spriteEditor, m_mapEditor}) {
        addFileCommands(*editor);
        connect(editor, &ArtEditor::refused, this, &AssetPanel::showNotice);
    }
    addWaysIn();
    connect(m_mapEditor, &MapEditor::playRequested, this, &AssetPanel::playRequested);
    connect(m_document, &AssetDocument::changed, this, &AssetPanel::refresh);
    connect(m_picker, &FormatPicker::finished, this, [this] {
        m_isPicking = false;
        current() && current()->kind != Asset::Kind::Unknown ? refresh() : dismiss();
    });
}

QWidget* AssetPanel::makeHeader() {
    m_title->setObjectName("assetName");
    m_title->setToolTip(tr("Open another drawing"));
    m_title->setMenu(m_drawings);
    m_commands->setObjectName("drawingCommands");
    m_commands->setText(tr("More"));
    for (QToolButton* button : {m_title, m_commands}) {
        withRole(button, "menu")->setPopupMode(QToolButton::InstantPopup);
        button->setFocusPolicy(Qt::TabFocus);
    }
    QFont font = m_title->font();
    font.setWeight(QFont::DemiBold);
    m_title->setFont(font);
    m_title->setMaximumWidth(200);
    m_summary->setObjectName("assetSummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QHBoxLayout* header = row({m_title, m_summary}, 0, 1);
    header->setStretchFactor(m_summary, 1);
    const auto add = [&](const char* name, const QString& text, const char* iconName, const auto& act) {
        QAction* action = makeAction(this, name, text, {}, icon(iconName));
        connect(action, &QAction::triggered, this, act);
        header->addWidget(toolButton(action));
    };
    const auto inEditor = [this](const char* name) {
        return [this, name] {
            if (ArtEditor* editor = currentEditor())
                editor->findChild<QAction*>(name)->trigger();
        };
    };
    add("undoStroke", tr("Undo"), "undo", [this] { m_document->editors().currentEditor()->undo(); });
    add("redoStroke", tr("Redo"), "redo", [this] { m_document->editors().currentEditor()->redo(); });
    add("shrinkDrawing", tr("Zoom out"), "zoom-out", inEditor("zoomCanvasOut"));
    add("enlargeDrawing", tr("Zoom in"), "zoom-in", inEditor("zoomCanvasIn"));
    header->addWidget(m_commands);
    add("closeDrawing", tr("Close the drawing"), "close", [this] { dismiss(); });
    return framed(header);
}

void AssetPanel::addFileCommands(ArtEditor& editor) {
    QMenu* menu = editor.menu();
    menu->addSeparator();
    menu->addAction(tr("Import…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Import into %1").arg(m_name), m_folder,
                                                          "*." + importFormats(current()->kind).join(" *."));
        if (!path.isEmpty())
            importFrom(path);
    });
    menu->addAction(tr("Export…"), this, [this] {
        const QString path =
            askWhereToSave(this, tr("Export %1").arg(m_name), m_folder, m_name, exportFormats(current()->kind));
        if (!path.isEmpty())
            exportTo(path);
    });
    menu->addAction(tr("Change the format…"), this, [this] {
        m_isPicking = true;
        refresh();
    });
}

void AssetPanel::addWaysIn() {
    EditorTabs& editors = m_document->editors();
    const auto addMargin = [this](const QString& file, CodeEditor* editor) {
        auto* margin = new ThumbnailMargin(*m_document, file, *editor);
        connect(margin, &ThumbnailMargin::chosen, this, &AssetPanel::open);
        connect(m_document, &QObject::destroyed, margin, [margin] { delete margin; });
    };
    for (const QString& file : assets().texts().keys())
        addMargin(file, editors.editor(file));
    connect(&editors, &EditorTabs::editorAdded, this, addMargin);

    QAction* draw = makeAction(this, "draw", tr("Dr&aw this array, or go back to the code"), Qt::Key_F4);
    connect(draw, &QAction::triggered, this, &AssetPanel::openAtCaret);
    connect(m_drawings, &QMenu::aboutToShow, this, &AssetPanel::listDrawings);
    m_drawings->setObjectName("drawings");
    editors.addActions({draw, m_drawings->menuAction()});
}

void AssetPanel::listDrawings() {
    m_document->catchUp();
    m_drawings->clear();
    for (const Asset& asset : assets().all()) {
        if (asset.kind == Asset::Kind::Unknown)
            continue;
        const QImage thumbnail = thumbnailOf(assets(), asset).scaled(32, 32, Qt::KeepAspectRatio);
        m_drawings->addAction(QPixmap::fromImage(thumbnail), withoutMnemonic(asset.name + '\t' + asset.summary()), this,
                              [this, name = asset.name] { open(name); });
    }
    if (m_drawings->isEmpty())
        m_drawings->addAction(tr("This project has no drawings yet"))->setEnabled(false);
}

void AssetPanel::openAtCaret() {
    EditorTabs& editors = m_document->editors();
    if (isAncestorOf(QApplication::focusWidget()) || !editors.currentEditor())
        return editors.setFocus();

    // The array round the caret, or else the one named there, or else the one last opened, or else the first.
    m_document->catchUp();
    int line = 0;
    int column = 0;
    editors.currentEditor()->getCursorPosition(&line, &column);
    QStringList names = {editors.currentEditor()->wordAtLineIndex(line, column), m_name};
    for (const Asset& asset : assets().all())
        if (editors.editor(asset.file) == editors.currentEditor() && asset.line <= line + 1 && line < asset.lastLine)
            names.prepend(asset.name);
        else if (asset.kind != Asset::Kind::Unknown)
            names << asset.name;
    if (std::ranges::none_of(names, [this](const QString& name) { return open(name); }))
        m_drawings->popup(editors.mapToGlobal(editors.rect().center()));
}

bool AssetPanel::open(const QString& name) {
    m_document->catchUp();
    if (!assets().find(name))
        return false;
    if (ArtEditor* editor = currentEditor())
        editor->finishStroke();
    m_name = name;
    m_isPicking = false;
    m_pages->setCurrentWidget(m_missing);
    if (isHidden()) {
        show();
        emit openChanged(true);
    }
    refresh();
    m_pages->currentWidget()->setFocus();
    m_document->editors().bringForward(m_place.file);
    m_document->editors().editor(m_place.file)->showFromLine(m_place.line - current()->isAnnotated);
    return true;
}

void AssetPanel::dismiss() {
    m_document->editors().setFocus();
    hide();
    for (const QString& file : assets().texts().keys())
        m_document->editors().editor(file)->clearChangeMarks();
    emit openChanged(false);
}

void AssetPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else
        QFrame::keyPressEvent(event);
}

ArtEditor* AssetPanel::currentEditor() const {
    return qobject_cast<ArtEditor*>(m_pages->currentWidget());
}

void AssetPanel::refresh() {
    if (isHidden())
        return;
    if (!current())
        for (const Asset& asset : assets().all())
            if (asset.file == m_place.file && asset.line == m_place.line)
                m_name = asset.name;

    const Asset* asset = current();
    m_title->setText(withoutMnemonic(m_name));
    m_summary->setText(asset ? asset->summary() : QString());
    showNotice({});
    if (!asset) {
        m_missing->setText(tr("The source has no array called %1 now.").arg(m_name));
        return showPage(m_missing);
    }

    m_place = {asset->file, asset->line};
    if (m_isPicking || asset->kind == Asset::Kind::Unknown) {
        m_pages->currentWidget() == m_picker ? m_picker->showPreview() : m_picker->offerFor(*asset);
        return showPage(m_picker);
    }
    ArtEditor* editor = asset->kind == Asset::Kind::Map ? static_cast<ArtEditor*>(m_mapEditor) : m_spriteEditor;
    editor->showAsset(*asset);
    showPage(editor);
}

void AssetPanel::showPage(QWidget* page) {
    if (m_pages->currentWidget() != page) {
        const bool hadFocus = isAncestorOf(QApplication::focusWidget());
        m_pages->setCurrentWidget(page);
        if (hadFocus)
            page->setFocus();
    }
    m_commands->setVisible(currentEditor());
    if (currentEditor())
        m_commands->setMenu(currentEditor()->menu());
}

void AssetPanel::showNotice(const QString& message) {
    const QString reason = current() ? current()->readOnlyReason : QString();
    m_notice->setText(message.isEmpty() && !reason.isEmpty() ? tr("Read-only. %1").arg(reason) : message);
    m_notice->parentWidget()->setVisible(!m_notice->text().isEmpty());
}

void AssetPanel::importFrom(const QString& path) {
    if (!currentEditor())
        return;
    ImportDialog dialog(assets(), *current(), path, this);
    if (dialog.exec() == QDialog::Accepted && currentEditor())
        currentEditor()->replaceWith(dialog.imported());
}

void AssetPanel::exportTo(const QString& path) {
    if (currentEditor())
        m_export.start(
            [assets = assets(), asset = *current(), path](const std::stop_token&) {
                exportAsset(assets, asset, path);
                return QFileInfo(path).fileName();
            },
            [this](const QString& file) { m_summary->setText(tr("Exported to %1").arg(file)); },
            [this](const QString& message) { showNotice(message); });
}

} // namespace aula8::assets
