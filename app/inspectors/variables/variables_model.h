#pragma once

#include "app/inspectors/variables/recent_changes.h"
#include "app/inspectors/variables/variable_row.h"
#include "compilers/debuginfo/notation.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace aula8 {

/// The frames of the call stack, then the user's expressions, then the globals. Values are read only when a view asks
/// for them, and no signal says that they changed, since that would undo what is being typed: repaint after take().
class VariablesModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Value, TypeName, ColumnCount };

    explicit VariablesModel(QObject* parent);

    /// The view must have its memory.
    void take(const MachineView& view);
    void forgetChanges() { m_changes.forget(); }
    void setDialect(bool isBasic, bool petscii);
    void setHexadecimal(bool hexadecimal) { m_notation.hexadecimal = hexadecimal; }

    /// The row of that expression, which is added if there is none. Throws Error if it means nothing.
    QModelIndex findOrAdd(const QString& expression);
    void removeWatch(const QModelIndex& index);

    VariableRow& rowAt(const QModelIndex& index) const;
    std::optional<Place> placeAt(const QModelIndex& index) const { return find(index).place; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited(std::uint16_t address, const Bytes& bytes);
    void refused(const QString& reason);

private:
    PlaceReader reader() const;
    Whereabouts find(const QModelIndex& index) const { return rowAt(index).find(m_view, reader()); }
    QVariant valueData(const QModelIndex& index, int role) const;
    QString toolTip(const QModelIndex& index) const;
    QModelIndex search(const QString& wanted, const std::optional<Place>& place, const QModelIndex& parent) const;

    void listVariables();
    void listFrames();
    VariableRow watchRow(const QString& expression) const;
    void insertTop(int position, VariableRow row);
    void removeTop(int position);

    MachineView m_view;
    std::unique_ptr<VariableRow> m_root = std::make_unique<VariableRow>();
    int m_frameCount = 0;
    QStringList m_watches;
    RecentChanges m_changes;
    Notation m_notation;
    bool m_isBasic = false;
    QIcon m_changedMark;
    QIcon m_noMark;
};

} // namespace aula8
