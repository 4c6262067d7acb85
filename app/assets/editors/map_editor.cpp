#include "app/assets/editors/map_editor.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"

#include <QComboBox>
#include <QPainter>
#include <QSpinBox>

namespace aula8::assets {
namespace {

/// A behaviour's mark on the overlay has a shape of its own as well as a colour.
struct BehaviourLook {
    Behaviour behaviour;
    const char* name;
    QRgb colour;
    Qt::BrushStyle pattern;
};

constexpr BehaviourLook behaviourLooks[] = {
    {Passable, QT_TRANSLATE_NOOP("aula8::assets::MapEditor", "Passable"), 0, Qt::NoBrush},
    {Solid, QT_TRANSLATE_NOOP("aula8::assets::MapEditor", "Solid"), 0x3d7bff, Qt::BDiagPattern},
    {Deadly, QT_TRANSLATE_NOOP("aula8::assets::MapEditor", "Deadly"), 0xff3040, Qt::DiagCrossPattern},
    {Pickup, QT_TRANSLATE_NOOP("aula8::assets::MapEditor", "Pickup"), 0x20c060, Qt::Dense6Pattern},
};

constexpr int mostWarningsMarked = 200;

void paintBehaviour(QPainter& painter, const BehaviourLook& look, const QRect& box) {
    if (look.pattern == Qt::NoBrush)
        return;
    QColor tint(look.colour);
    tint.setAlpha(110);
    painter.fillRect(box, tint);
    painter.fillRect(box, QBrush(look.colour, look.pattern));
}

/// On a disc, and never too small to see.
void paintBadge(QPainter& painter, const Place& place, QSize cell, const QString& iconName, const QColor& colour) {
    const int side = std::clamp(cell.height(), 16, 28);
    QRect box(0, 0, side, side);
    box.moveCenter(pixelsOf({place.x, place.y, 1, 1}, cell).center());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(theme().surface);
    painter.drawEllipse(box);
    icon(iconName, colour).paint(&painter, box.adjusted(2, 2, -2, -2));
    painter.restore();
}

} // namespace

MapEditor::MapEditor(AssetDocument& document)
    : ArtEditor(document, tr("Tiles"),
                {tr("Screens"), tr("Previous screen"), tr("Next screen"), tr("Add a screen"),
                 tr("Duplicate the screen"), tr("Remove the screen"), tr("Move the screen earlier"),
                 tr("Move the screen later")}),
      m_overlay(addSwitch("behaviours", tr("Show what each tile does"), Qt::Key_O)), m_behaviour(new QComboBox),
      m_roadWidth(new QSpinBox), m_warning(wrappingLabel()) {
    setObjectName("mapEditor");
    addTileFields();
    addMapTools();
    // Beside the strip, whose height is fixed, so that the canvas does not move when a warning comes.
    m_warning->setObjectName("mapWarning");
    m_warningRow = framed(row({iconLabel(icon("warning", theme().warning)), m_warning}, 3), "notice");
    m_warningRow->setFixedHeight(m_pages->height());
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_pageRow->setStretchFactor(m_pages, 1);
    m_pageRow->insertWidget(1, m_warningRow, 3);
}

void MapEditor::addTileFields() {
    m_behaviour->setObjectName("behaviour");
    m_behaviour->setAccessibleName(tr("What this tile does"));
    m_behaviour->setToolTip(m_behaviour->accessibleName());
    for (const BehaviourLook& look : behaviourLooks) {
        QPixmap sample(12, 12);
        sample.fill(Qt::transparent);
        QPainter painter(&sample);
        paintBehaviour(painter, look, sample.rect());
        painter.end();
        m_behaviour->addItem(sample, tr(look.name));
    }
    connect(m_behaviour, &QComboBox::activated, this, [this](int index) {
        if (index != behaviourIndexOf(paintValue()))
            edit([&](Asset& changed) { changed.map.behaviours[paintValue()] = behaviourLooks[index].behaviour; });
        m_overlay->setChecked(true);
        m_canvas->viewport()->update();
        showBehaviour();
    });
    connect(m_palette, &PictureList::chosen, this, &MapEditor::showBehaviour);

    m_roadWidth->setObjectName("roadWidth");
    m_roadWidth->setAccessibleName(tr("Width of the road"));
    m_roadWidth->setToolTip(m_roadWidth->accessibleName());
    m_roadWidth->setPrefix(tr("Road: "));
    m_roadWidth->setRange(1, 12);
    m_roadWidth->setValue(3);
    m_side->addWidget(m_roadWidth);
    m_side->addWidget(m_behaviour);
}

void MapEditor::addMapTools() {
    using enum Tool::Kind;
    addTool("stamp", tr("Stamp the tiles that were copied"), Qt::Key_S,
            {Freehand, [this](Grid& grid, const Stroke& stroke) {
                 if (m_sketch.clipboard().cells.isEmpty())
                     drawPath(grid, stroke);
                 else
                     stampAlong(grid, stroke, m_sketch.clipboard());
             }});
    QAction* circuit = addTool("circuit", tr("Circuit: draw a lap, and it gets walls on both sides"), Qt::Key_T,
                               {Shape, [this](Grid& grid, const Stroke& stroke) {
                                    // A mere click must not wipe the screen.
                                    if (stroke.path.size() > 2)
                                        grid.cells = layCircuit(map(), stroke.path, m_roadWidth->value(), wallTile());
                                }});
    m_roadWidth->hide();
    connect(circuit, &QAction::toggled, m_roadWidth, &QWidget::setVisible);

    QAction* start = addSideTool("start", tr("Set the start"), Qt::Key_A,
                                 {Choose, [this](Grid&, const Stroke& stroke) { moveStart(stroke.path.first()); }});
    QAction* play = addSideTool("play", tr("Play from here: choose a cell"), Qt::Key_P,
                                {Choose, [this](Grid&, const Stroke& stroke) {
                                     if (moveStart(stroke.path.first()))
                                         emit playRequested();
                                 }});
    play->setObjectName("playFromHere");
    start->setObjectName("setStart");
    m_side->addLayout(row({nullptr, toolButton(m_overlay), toolButton(start), toolButton(play), nullptr}, 0, 1));
}

bool MapEditor::moveStart(QPoint cell) {
    if (!edit([&](Asset& changed) { changed.map.start = Place{cell.x(), cell.y(), page()}; }))
        return false;
    static const QRegularExpression bareNumbers(R"(^\d+(,\d+)+$)");
    if (asset().recipe.options.value("start").contains(bareNumbers))
        emit refused(tr("Only the comment above the map has this start. For the game to use it, name two of its "
                        "constants there, as in %1.")
                         .arg("start=START_X,START_Y"));
    return true;
}

int MapEditor::wallTile() const {
    if (paintValue() != map().emptyTile)
        return paintValue();
    const QList<int> tiles = m_tiles.tiles();
    const auto solid = std::ranges::find_if(tiles, [this](int tile) { return map().isSolid(tile); });
    return solid == tiles.end() ? map().emptyTile + 1 : *solid;
}

void MapEditor::fillLists(bool isNew) {
    m_tiles = TileSet(document().assets(), asset());
    m_cellAspect = static_cast<double>(m_tiles.tileSize().width()) / m_tiles.tileSize().height();
    const QList<int> tiles = m_tiles.tiles();
    m_palette->setItems({static_cast<int>(tiles.size()), [=, this](int index) { return m_tiles.image(tiles[index]); },
                         [=, this](int index) { return nameOf(tiles[index]); }},
                        tiles.size() > 8 ? 24 : 40);
    m_pages->setItems({static_cast<int>(map().screens.size()),
                       [this](int screen) { return m_tiles.overview(gridOfScreen(map(), screen), 68); },
                       [](int screen) { return tr("Screen %1").arg(screen); }},
                      34);
    if (isNew)
        m_palette->choose(tiles.value(0) == map().emptyTile ? 1 : 0);
    m_behaviour->setEnabled(asset().readOnlyReason.isEmpty());
    showBehaviour();
    showWarnings();
}

int MapEditor::behaviourIndexOf(int tile) const {
    const int behaviour = std::min<int>(map().behaviours.value(tile), Solid);
    const auto* look = std::ranges::find(behaviourLooks, behaviour, &BehaviourLook::behaviour);
    return look == std::end(behaviourLooks) ? 0 : static_cast<int>(look - behaviourLooks);
}

void MapEditor::showBehaviour() {
    m_behaviour->setCurrentIndex(behaviourIndexOf(paintValue()));
}

void MapEditor::showWarnings() {
    m_warnings = checkMap(map());
    m_warningRow->setVisible(!m_warnings.isEmpty());
    if (m_warnings.isEmpty())
        return;
    const QString first = m_warnings.first().text();
    m_warning->setText(m_warnings.size() == 1 ? first : tr("%1 (+%2)").arg(first).arg(m_warnings.size() - 1));
    m_warningRow->setToolTip(m_warning->text());
}

QString MapEditor::nameOf(int tile) const {
    const QString number = map().isText ? '"' + QString(QChar(tile)) + '"' : QString::number(tile);
    return tr("Tile %1 (%2)").arg(number, tr(behaviourLooks[behaviourIndexOf(tile)].name));
}

QString MapEditor::describe(const Grid& grid, QPoint cell) const {
    return tr("Column %1, row %2:  %3").arg(cell.x()).arg(cell.y()).arg(nameOf(grid.at(cell)));
}

void MapEditor::paintCells(QPainter& painter, const Grid& grid, const QRect& area, QSize cell) const {
    paintChequers(painter, pixelsOf(area, cell));
    painter.drawImage(pixelsOf(area, cell), m_tiles.render(grid, area, cell * qCeil(devicePixelRatio())));
    if (m_overlay->isChecked())
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(), run = 1; x <= area.right(); x += std::exchange(run, 1)) {
                while (x + run <= area.right() && grid.at({x + run, y}) == grid.at({x, y}))
                    ++run;
                paintBehaviour(painter, behaviourLooks[behaviourIndexOf(grid.at({x, y}))],
                               pixelsOf({x, y, run, 1}, cell));
            }

    if (!m_sketch.isStroking())
        for (const MapWarning& warning : m_warnings.mid(0, mostWarningsMarked))
            if (warning.place.screen == page())
                paintBadge(painter, warning.place, cell, "warning", theme().error);
    if (const std::optional<Place>& start = map().start; start && start->screen == page())
        paintBadge(painter, *start, cell, "start",
                   map().contains(*start) && map().isSolid(map().at(*start)) ? theme().error : theme().accent);
}

} // namespace aula8::assets
