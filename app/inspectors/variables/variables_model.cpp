#include "app/inspectors/variables/variables_model.h"

#include "app/appearance/theme.h"
#include "compilers/debuginfo/expression.h"
#include "compilers/support/error.h"

#include <QPixmap>

namespace aula8 {
namespace {

QIcon changedIcon() {
    constexpr int size = 40;
    QIcon mark(icon("changed", theme().warning).pixmap(size));
    mark.addPixmap(icon("changed", theme().onAccent).pixmap(size), QIcon::Selected);
    return mark;
}

QIcon blankIcon() {
    QPixmap blank(20, 20);
    blank.fill(Qt::transparent);
    return blank;
}

/// In the order of the source, but arrays last, as most of them are drawings.
QList<Symbol> learnersVariables(const DebugInfo& info) {
    QList<Symbol> variables = info.symbols;
    variables.removeIf(
        [](const Symbol& symbol) { return symbol.kind != Symbol::Kind::Variable || symbol.location.file.isEmpty(); });
    std::ranges::stable_sort(variables, {}, [](const Symbol& symbol) {
        const bool isData = symbol.type->kind == Type::Kind::Array && symbol.type->element->kind != Type::Kind::Struct;
        return std::tuple(isData, symbol.location.file, symbol.location.line);
    });
    return variables;
}

} // namespace

VariablesModel::VariablesModel(QObject* parent)
    : QAbstractItemModel(parent), m_changedMark(changedIcon()), m_noMark(blankIcon()) {}

void VariablesModel::setDialect(bool isBasic, bool petscii) {
    m_isBasic = isBasic;
    m_notation.petscii = petscii;
}

void VariablesModel::take(const MachineView& view) {
    if (view.debugInfo != m_view.debugInfo) {
        beginResetModel();
        m_root->children.clear();
        m_frameCount = 0;
        m_view = view;
        m_changes.forget();
        listVariables();
        endResetModel();
    }
    // Rows of frames go before the view does, as they look into its call stack.
    const auto isStill = [&](const std::unique_ptr<VariableRow>& frame) {
        return routineOf(view.callStack[frame->number], *view.debugInfo) == frame->routine;
    };
    if (view.callStack.size() != m_view.callStack.size() ||
        !std::all_of(m_root->children.begin(), m_root->children.begin() + m_frameCount, isStill))
        for (; m_frameCount > 0; --m_frameCount)
            removeTop(0);
    m_view = view;
    m_changes.take(view);
    if (m_frameCount == 0)
        listFrames();
}

void VariablesModel::listVariables() {
    const auto append = [this](VariableRow row) {
        m_root->children.push_back(std::make_unique<VariableRow>(std::move(row)));
    };
    for (const QString& expression : std::as_const(m_watches))
        append(watchRow(expression));
    for (const Symbol& symbol : learnersVariables(*m_view.debugInfo))
        append({VariableRow::Kind::Global, symbol.name, symbol.name, symbol.type, symbol.location, symbol.address});
    for (const QString& name : m_view.debugInfo->omitted)
        append({VariableRow::Kind::Omitted, name, name});
}

void VariablesModel::listFrames() {
    for (int level = 0; level < m_view.callStack.size(); ++level) {
        const Routine* routine = routineOf(m_view.callStack[level], *m_view.debugInfo);
        if (routine && !routine->locals.isEmpty())
            insertTop(m_frameCount++, {VariableRow::Kind::Frame, routine->name + "()", {}, {}, {}, level, 0, routine});
    }
}

VariableRow VariablesModel::watchRow(const QString& expression) const {
    VariableRow row{VariableRow::Kind::Watch, expression, expression};
    if (const auto place = row.find(m_view, reader()).place)
        row.type = place->type;
    return row;
}

void VariablesModel::insertTop(int position, VariableRow row) {
    beginInsertRows({}, position, position);
    m_root->children.insert(m_root->children.begin() + position, std::make_unique<VariableRow>(std::move(row)));
    for (int later = position; later < rowCount(); ++later)
        m_root->children[later]->position = later;
    endInsertRows();
}

void VariablesModel::removeTop(int position) {
    beginRemoveRows({}, position, position);
    m_root->children.erase(m_root->children.begin() + position);
    for (int later = position; later < rowCount(); ++later)
        m_root->children[later]->position = later;
    endRemoveRows();
}

QModelIndex VariablesModel::findOrAdd(const QString& expression) {
    const VariableRow watch = watchRow(expression);
    const QString wanted = QString(expression).remove(' ').remove('$');
    if (const QModelIndex found = search(wanted, watch.find(m_view, reader()).place, {}); found.isValid())
        return found;
    resolve(expression, *m_view.debugInfo, [this](std::uint16_t address) { return m_view.memory[address]; });
    m_watches.prepend(expression);
    insertTop(m_frameCount, watchRow(expression));
    return index(m_frameCount, Name);
}

QModelIndex VariablesModel::search(const QString& wanted, const std::optional<Place>& place,
                                   const QModelIndex& parent) const {
    for (int position = 0; position < rowCount(parent); ++position) {
        const QModelIndex candidate = index(position, Name, parent);
        const VariableRow& row = rowAt(candidate);
        QString own = QString(row.expression).remove(' ').remove('$');
        if (own == wanted && row.kind != VariableRow::Kind::Range)
            return candidate;
        if (own.endsWith(')')) // map(1) leads to map(1,2).
            own.chop(1);
        if (!wanted.startsWith(own))
            continue;
        if (const auto range = placeAt(candidate);
            row.kind == VariableRow::Kind::Range && place && range &&
            !AddressRange{range->address, range->type->size}.contains(place->address))
            continue;
        if (const QModelIndex found = search(wanted, place, candidate); found.isValid())
            return found;
    }
    return {};
}

void VariablesModel::removeWatch(const QModelIndex& index) {
    m_watches.removeOne(rowAt(index).expression);
    removeTop(index.row());
}

PlaceReader VariablesModel::reader() const {
    return {*m_view.debugInfo, [this](std::uint16_t address) { return m_view.memory[address]; }};
}

VariableRow& VariablesModel::rowAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<VariableRow*>(index.internalPointer()) : *m_root;
}

QModelIndex VariablesModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, rowAt(parent).child(row, reader(), m_isBasic))
                                         : QModelIndex();
}

QModelIndex VariablesModel::parent(const QModelIndex& index) const {
    const VariableRow* parent = rowAt(index).parent;
    return parent && parent != m_root.get() ? createIndex(parent->position, Name, parent) : QModelIndex();
}

int VariablesModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > Name ? 0 : rowAt(parent).childCount(reader());
}

QVariant VariablesModel::data(const QModelIndex& index, int role) const {
    const VariableRow& row = rowAt(index);
    if (role == Qt::ToolTipRole)
        return toolTip(index);
    if (index.column() == Value)
        return valueData(index, role);
    if (role == Qt::DisplayRole)
        return index.column() == Name                             ? row.name
               : row.type && row.kind != VariableRow::Kind::Range ? row.type->name
                                                                  : QString();
    if (role == Qt::ForegroundRole && index.column() == TypeName)
        return theme().muted;
    if (role == Qt::FontRole && index.column() == Name) {
        QFont font;
        font.setBold(row.kind == VariableRow::Kind::Frame);
        font.setItalic(row.kind == VariableRow::Kind::Watch);
        return font;
    }
    return {};
}

QVariant VariablesModel::valueData(const QModelIndex& index, int role) const {
    const auto [place, note] = find(index);
    const auto isChanged = [&, &place = place] {
        return place && m_changes.touch({place->address, place->type->size});
    };
    switch (role) {
    case Qt::DisplayRole:
        return place ? m_notation.summary(*place, reader()) : note;
    case Qt::EditRole:
        return place ? m_notation.editable(*place, reader()) : QString();
    case Qt::DecorationRole:
        return isChanged() ? m_changedMark : m_noMark;
    case Qt::AccessibleDescriptionRole:
        return isChanged() ? tr("It has just changed.") : QString();
    case Qt::ForegroundRole:
        return place || rowAt(index).kind == VariableRow::Kind::Watch ? theme().text : theme().muted;
    default:
        return {};
    }
}

QString VariablesModel::toolTip(const QModelIndex& index) const {
    const VariableRow& row = rowAt(index);
    const auto [place, note] = find(index);
    QStringList lines{note};
    if (place)
        lines = {tr("%1 is of type %2, at $%3.")
                     .arg(row.expression, row.type ? row.type->name : place->type->name,
                          QString::asprintf("%04X", place->address)),
                 place->type->kind == Type::Kind::Integer ? m_notation.inAllBases(*place, reader())
                                                          : m_notation.summary(*place, reader())};
    else if (row.kind == VariableRow::Kind::Local)
        lines << tr("A global or static variable can always be seen.");
    return "<p>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>");
}

QVariant VariablesModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? QStringList{tr("Name"), tr("Value"), tr("Type")}.value(section) : QVariant();
}

Qt::ItemFlags VariablesModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    if (index.column() == Value && m_view.anatomy && !valueData(index, Qt::EditRole).toString().isEmpty())
        flags |= Qt::ItemIsEditable;
    return flags;
}

bool VariablesModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const std::optional<Place> place = placeAt(index);
    if (!place)
        return false;
    try {
        const QByteArray bytes = m_notation.encode(value.toString(), *place, reader());
        emit edited(place->address, Bytes(bytes.begin(), bytes.end()));
        return true;
    } catch (const Error& error) {
        emit refused(explain(error));
        return false;
    }
}

} // namespace aula8
