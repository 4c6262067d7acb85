#include "app/assets/editors/art_editor.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"
#include "app/assets/editors/size_fields.h"
#include "compilers/support/error.h"

#include <QActionGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenu>
#include <QScopedValueRollback>

#include <numeric>

namespace aula8::assets {
namespace {

constexpr int blankPage = -1;

template <typename Page>
QList<Page> pagesInOrder(const QList<Page>& pages, const QList<int>& order, const Page& blank) {
    QList<Page> result;
    for (const int index : order)
        result << pages.value(index, blank);
    return result;
}

} // namespace

ArtEditor::ArtEditor(AssetDocument& document, const QString& paletteTitle, const PageTexts& pageTexts)
    : m_canvas(new Canvas(m_sketch, *this)), m_palette(new PictureList("palette", paletteTitle, true)),
      m_pages(new PictureList("pages", pageTexts.title, false)), m_side(column({m_palette}, 0, 4)),
      m_pageRow(row({m_pages}, 0, 1)), m_document(document), m_tools(new QActionGroup(this)),
      m_commands(new QActionGroup(this)), m_toolColumn(column({nullptr}, 0, 0)), m_status(plainLabel()),
      m_pageName(plainLabel()), m_menu(new QMenu(this)) {
    m_commands->setExclusive(false);
    m_status->setObjectName("cellStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* statusRow = row({withRole(m_status, "muted"), withRole(m_pageName, "muted")});
    statusRow->setStretchFactor(m_status, 1);
    m_pages->setFixedHeight(44);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pages->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_palette->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_palette->setMinimumHeight(40);
    QWidget* side = framed(m_side);
    side->setFixedWidth(112);

    QVBoxLayout* work = column({}, 0, 2);
    QHBoxLayout* middle = row({m_canvas, side}, 0, 4);
    work->addLayout(middle, 1);
    work->addLayout(statusRow);
    work->addLayout(m_pageRow);
    QHBoxLayout* whole = row({framed(m_toolColumn)}, 0, 4);
    whole->addLayout(work, 1);
    setLayout(whole);
    setFocusProxy(m_canvas);

    m_toolMenu = m_filledMenu = m_menu->addMenu(tr("Tools"));
    addTools();
    m_filledMenu = m_menu->addMenu(tr("Selection"));
    addSelectionCommands();
    m_filledMenu = m_menu->addMenu(pageTexts.title);
    addPageCommands(pageTexts);
    m_filledMenu = m_menu->addMenu(tr("View"));
    addViewCommands();
    m_filledMenu = m_menu;
    m_menu->addSeparator();
    addCommand("resize", tr("Resize…"), {}, [this] { askForSize(); });

    connect(&m_sketch, &Sketch::began, &document, &AssetDocument::beginStep);
    connect(&m_sketch, &Sketch::drawn, this, [this](const Grid& grid) {
        if (!edit([&](Asset& changed) { setPageGrid(changed, grid); }))
            m_sketch.abandon();
    });
    connect(&m_sketch, &Sketch::ended, this, [this] {
        m_document.endStep();
        if (const Asset* now = m_document.assets().find(m_asset.name); now && now->kind == m_asset.kind)
            showAsset(*now);
    });
    connect(&document, &AssetDocument::interrupted, &m_sketch, &Sketch::abandon);
    connect(&m_sketch, &Sketch::looksChanged, this, &ArtEditor::showStatus);
    connect(m_canvas, &Canvas::currentCellChanged, this, &ArtEditor::showStatus);
    connect(m_palette, &PictureList::chosen, this, [this] { m_sketch.setValue(paintValue()); });
    connect(m_pages, &PictureList::chosen, this, [this] {
        m_sketch.abandon();
        m_sketch.select({});
        showPage();
    });
}

ArtEditor::~ArtEditor() {
    // The canvas uses the sketch when it loses the focus.
    m_sketch.disconnect();
    delete m_canvas;
}

void ArtEditor::showAsset(const Asset& asset) {
    const bool isNew = asset.name != m_asset.name;
    if (m_sketch.isStroking())
        return;
    m_asset = asset;
    const QSignalBlocker quiet(m_pages);
    if (isNew)
        m_pages->choose(0);
    fillLists(isNew);
    m_commands->setEnabled(asset.readOnlyReason.isEmpty());
    m_sketch.setReadOnly(!asset.readOnlyReason.isEmpty());
    m_sketch.setValue(paintValue());
    showPage();
    if (isNew) {
        m_sketch.select({});
        m_tools->actions().first()->trigger();
        m_canvas->zoomToFit();
    }
}

void ArtEditor::showPage() {
    m_pageName->setText(m_pages->currentIndex().data(Qt::AccessibleTextRole).toString());
    m_pageName->setVisible(m_pages->model()->rowCount() > 1);
    m_sketch.setGrid(pageGrid(), blankValue());
}

void ArtEditor::showStatus() {
    if (m_sketch.grid().rect().contains(m_canvas->currentCell()))
        m_status->setText(describe(m_sketch.grid(), m_canvas->currentCell()));
}

bool ArtEditor::edit(const std::function<void(Asset&)>& change) {
    try {
        m_document.change([&](ProjectAssets& assets) {
            const Asset* now = assets.find(m_asset.name);
            if (!now || now->kind != m_asset.kind)
                throw Error(tr("The source no longer has this drawing."));
            Asset changed = *now;
            change(changed);
            return changed.kind == Asset::Kind::Map ? assets.write(changed.name, changed.map)
                                                    : assets.write(changed.name, changed.sprite);
        });
        emit refused({});
        return true;
    } catch (const Error& error) {
        emit refused(explain(error));
        return false;
    }
}

void ArtEditor::replaceWith(const Asset& asset) {
    edit([&](Asset& changed) { changed = asset; });
}

QAction* ArtEditor::addKey(const QString& name, const QString& text, const QKeySequence& key,
                           const std::function<void()>& act, const QIcon& icon) {
    QAction* action = makeAction(this, name, text, key, icon);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(action, &QAction::triggered, this, act);
    // Not on the whole editor, as most are bare letters, which its fields need.
    for (QWidget* widget : std::initializer_list<QWidget*>{m_canvas, m_palette, m_pages})
        widget->addAction(action);
    m_filledMenu->addAction(action);
    return action;
}

QAction* ArtEditor::addSideTool(const QString& name, const QString& text, const QKeySequence& key, const Tool& tool) {
    const QScopedValueRollback inToolMenu(m_filledMenu, m_toolMenu);
    QAction* action = addKey(name, text, key, [this, tool] { m_sketch.setTool(tool); }, icon(name));
    action->setCheckable(true);
    return m_tools->addAction(action);
}

QAction* ArtEditor::addTool(const QString& name, const QString& text, const QKeySequence& key, const Tool& tool) {
    QAction* action = addSideTool(name, text, key, tool);
    QToolButton* button = toolButton(action);
    button->setMinimumHeight(20);
    m_toolColumn->insertWidget(m_toolColumn->count() - 1, button);
    return action;
}

QAction* ArtEditor::addCommand(const QString& name, const QString& text, const QKeySequence& key,
                               const std::function<void()>& act) {
    return m_commands->addAction(addKey(name, text, key, act));
}

QAction* ArtEditor::addSwitch(const QString& name, const QString& text, const QKeySequence& key) {
    QAction* action = addKey(name, text, key, [this] { m_canvas->viewport()->update(); }, icon(name));
    action->setCheckable(true);
    return action;
}

void ArtEditor::addTools() {
    using enum Tool::Kind;
    addTool("pencil", tr("Pencil"), Qt::Key_B, {Freehand, drawPath});
    addTool("eraser", tr("Eraser, which is also the right button"), Qt::Key_E, {Freehand, drawPath, true});
    addTool("line", tr("Line"), Qt::Key_L, {Shape, drawLine});
    addTool("rectangle", tr("Rectangle"), Qt::Key_U, {Shape, drawRectangle});
    addTool("ellipse", tr("Ellipse"), Qt::Key_C, {Shape, drawEllipse});
    addTool("fill", tr("Fill"), Qt::Key_G, {Freehand, floodFill});
    addTool("select", tr("Select and move"), Qt::Key_M, {Select});
    addTool("picker", tr("Pick from the drawing"), Qt::Key_I,
            {Choose, [this](Grid& grid, const Stroke& stroke) {
                 const int index = paletteValues().indexOf(grid.at(stroke.path.first()));
                 if (index >= 0)
                     m_palette->choose(index);
             }});
}

void ArtEditor::addSelectionCommands() {
    const auto useSelectTool = [this] { findChild<QAction*>("select")->trigger(); };
    addKey("selectAll", tr("Select all"), QKeySequence::SelectAll, [=, this] {
        useSelectTool();
        m_sketch.select(m_sketch.grid().rect());
    });
    addCommand("cut", tr("Cut"), Qt::CTRL | Qt::Key_X, [this] {
        m_sketch.copy();
        m_sketch.clear();
    });
    addKey("copy", tr("Copy"), Qt::CTRL | Qt::Key_C, [this] { m_sketch.copy(); });
    addCommand("paste", tr("Paste"), Qt::CTRL | Qt::Key_V, [=, this] {
        useSelectTool();
        m_sketch.paste(m_canvas->currentCell());
    });
    addCommand("clear", tr("Clear"), Qt::Key_Delete, [this] { m_sketch.clear(); });
    m_filledMenu->addSeparator();
    addCommand("flipAcross", tr("Flip left to right"), Qt::SHIFT | Qt::Key_H,
               [this] { m_sketch.flip(Qt::Horizontal); });
    addCommand("flipDown", tr("Flip upside down"), Qt::SHIFT | Qt::Key_V, [this] { m_sketch.flip(Qt::Vertical); });
    const auto addShift = [this](const char* name, const QString& text, Qt::Key key, QPoint step) {
        addCommand(name, text, Qt::CTRL | key, [this, step] { m_sketch.shift(step); });
    };
    addShift("shiftLeft", tr("Shift left"), Qt::Key_Left, {-1, 0});
    addShift("shiftRight", tr("Shift right"), Qt::Key_Right, {1, 0});
    addShift("shiftUp", tr("Shift up"), Qt::Key_Up, {0, -1});
    addShift("shiftDown", tr("Shift down"), Qt::Key_Down, {0, 1});
}

void ArtEditor::addPageCommands(const PageTexts& texts) {
    addKey("previousPage", texts.previous, Qt::Key_Comma, [this] { m_pages->choose(page() - 1); });
    addKey("nextPage", texts.next, Qt::Key_Period, [this] { m_pages->choose(page() + 1); });
    const auto add = [this](const char* name, const QString& text, const QKeySequence& key, const char* iconName,
                            const std::function<int(QList<int>&)>& change) {
        QAction* action = addCommand(name, text, key, [this, change] { rearrangePages(change); });
        action->setIcon(icon(iconName));
        m_pageRow->addWidget(toolButton(action));
    };
    const auto move = [this](QList<int>& order, int step) {
        const int place = std::clamp<int>(page() + step, 0, order.size() - 1);
        order.move(page(), place);
        return place;
    };
    add("movePageEarlier", texts.moveEarlier, {}, "left", [=](QList<int>& order) { return move(order, -1); });
    add("movePageLater", texts.moveLater, {}, "right", [=](QList<int>& order) { return move(order, 1); });
    add("addPage", texts.add, Qt::Key_N, "plus", [this](QList<int>& order) {
        order.insert(page() + 1, blankPage);
        return page() + 1;
    });
    add("duplicatePage", texts.duplicate, Qt::Key_D, "duplicate", [this](QList<int>& order) {
        order.insert(page() + 1, page());
        return page() + 1;
    });
    add("removePage", texts.remove, {}, "bin", [this](QList<int>& order) {
        if (order.size() == 1)
            throw Error(tr("The last one cannot be removed."));
        order.remove(page());
        return std::min<int>(page(), order.size() - 1);
    });
}

void ArtEditor::addViewCommands() {
    addKey("previousPaint", tr("Previous in the palette"), Qt::Key_Z,
           [this] { m_palette->choose(m_palette->current() - 1); });
    addKey("nextPaint", tr("Next in the palette"), Qt::Key_X, [this] { m_palette->choose(m_palette->current() + 1); });
    connect(addSwitch("filled", tr("Fill rectangles and ellipses"), Qt::Key_F), &QAction::toggled, &m_sketch,
            &Sketch::setFilled);
    addKey("zoomCanvasIn", tr("Zoom in"), Qt::Key_Plus, [this] { m_canvas->zoomBy(1); }, icon("zoom-in"));
    addKey("zoomCanvasOut", tr("Zoom out"), Qt::Key_Minus, [this] { m_canvas->zoomBy(-1); }, icon("zoom-out"));
    addKey("zoomCanvasToFit", tr("Zoom to fit"), Qt::Key_0, [this] { m_canvas->zoomToFit(); });
}

void ArtEditor::rearrangePages(const std::function<int(QList<int>&)>& change) {
    int next = 0;
    const bool done = edit([&](Asset& changed) {
        const bool isMap = changed.kind == Asset::Kind::Map;
        QList<int> order(isMap ? changed.map.screens.size() : changed.sprite.frames.size());
        std::iota(order.begin(), order.end(), 0);
        next = change(order);
        if (!isMap) {
            changed.sprite.frames = pagesInOrder(changed.sprite.frames, order, changed.sprite.blankFrame());
            return;
        }
        changed.map.screens = pagesInOrder(changed.map.screens, order, changed.map.blankScreen());
        if (std::optional<Place>& start = changed.map.start)
            start->screen = std::max<int>(0, order.indexOf(start->screen));
    });
    if (done)
        m_pages->choose(next);
}

void ArtEditor::askForSize() {
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Resize %1").arg(m_asset.name));
    auto* fields = new SizeFields;
    fields->setLimits(sizeLimits().step, sizeLimits().longestSide);
    fields->setValue(m_sketch.grid().size);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(
        column({plainLabel(tr("It grows or shrinks at the right and the bottom.")), fields, buttons}, 14, 10));
    if (dialog.exec() != QDialog::Accepted)
        return;
    edit([size = fields->value()](Asset& changed) {
        if (changed.kind == Asset::Kind::Map)
            changed.map = changed.map.resized(size.width(), size.height());
        else
            changed.sprite = changed.sprite.resized(size.width(), size.height());
    });
}

} // namespace aula8::assets
