#include "app/inspectors/variables/variable_row.h"

#include "compilers/debuginfo/expression.h"
#include "compilers/support/error.h"

#include <QCoreApplication>

namespace aula8 {
namespace {

using RowKind = VariableRow::Kind;

constexpr int rangeLength = 100;

bool isPointer(const TypePointer& type) {
    return type && type->kind == Type::Kind::Pointer;
}

/// A pointer to a struct opens straight into its members.
TypePointer contentsOf(const TypePointer& type, const PlaceReader& reader) {
    const TypePointer target = isPointer(type) ? reader.complete(type->element) : type;
    return target->kind == Type::Kind::Struct ? target : type;
}

VariableRow elementRow(const VariableRow& array, int index, bool isBasic) {
    const QString number = QString::number(index);
    const QString name = isBasic ? '(' + number + ')' : '[' + number + ']';
    const bool addsIndex = isBasic && array.expression.endsWith(')');
    return {RowKind::Element,
            name,
            addsIndex ? array.expression.chopped(1) + ", " + number + ')' : array.expression + name,
            array.type->element,
            array.location,
            index};
}

VariableRow childRow(const VariableRow& row, int index, const PlaceReader& reader, bool isBasic) {
    if (row.kind == RowKind::Frame) {
        const Local& local = row.routine->locals[index];
        return {RowKind::Local, local.name, local.name, local.type, local.location, index};
    }
    if (row.kind == RowKind::Range)
        return elementRow(row, row.number + index, isBasic);
    const Type& type = *contentsOf(row.type, reader);
    if (type.kind == Type::Kind::Struct) {
        const Member& member = type.members[index];
        return {RowKind::Member, member.name,  row.expression + (isPointer(row.type) ? "->" : ".") + member.name,
                member.type,     row.location, index};
    }
    if (type.kind == Type::Kind::Pointer)
        return {RowKind::Element, '*' + row.name, row.expression + (isBasic ? "(0)" : "[0]"), type.element,
                row.location};
    if (type.count <= rangeLength)
        return elementRow(row, type.firstIndex + index, isBasic);
    const int first = type.firstIndex + index * rangeLength;
    const int count = std::min(rangeLength, type.count - index * rangeLength);
    return {RowKind::Range, QString("%1…%2").arg(first).arg(first + count - 1),
            row.expression, row.type,
            row.location,   first,
            count};
}

Whereabouts findExpression(const QString& expression, const MachineView& view) {
    try {
        const auto found =
            resolve(expression, *view.debugInfo, [&](std::uint16_t address) { return view.memory[address]; });
        if (const Place* place = std::get_if<Place>(&found))
            return {*place};
        return {{}, QString::number(std::get<qint64>(found))};
    } catch (const Error& error) {
        return {{}, explain(error)};
    }
}

} // namespace

int VariableRow::childCount(const PlaceReader& reader) const {
    if (kind == Kind::Root)
        return static_cast<int>(children.size());
    if (kind == Kind::Frame)
        return static_cast<int>(routine->locals.size());
    if (kind == Kind::Range || !type)
        return count;
    const Type& contents = *contentsOf(type, reader);
    if (contents.kind == Type::Kind::Pointer)
        return contents.element->size > 0 ? 1 : 0;
    if (contents.count > rangeLength)
        return (contents.count + rangeLength - 1) / rangeLength;
    return contents.count + static_cast<int>(contents.members.size());
}

VariableRow* VariableRow::child(int index, const PlaceReader& reader, bool isBasic) {
    children.resize(childCount(reader));
    std::unique_ptr<VariableRow>& row = children[index];
    if (!row)
        row = std::make_unique<VariableRow>(childRow(*this, index, reader, isBasic));
    row->parent = this;
    row->position = index;
    return row.get();
}

Whereabouts VariableRow::find(const MachineView& view, const PlaceReader& reader) const {
    switch (kind) {
    case Kind::Root:
        return {};
    case Kind::Frame:
        return {{}, QCoreApplication::translate("Locals", "Line %1").arg(view.callStack[number].location.line)};
    case Kind::Local:
        return findLocal(parent->routine->locals[number], *parent->routine, parent->number, view);
    case Kind::Watch:
        return findExpression(expression, view);
    case Kind::Global:
        return {Place{type, static_cast<std::uint16_t>(number)}};
    case Kind::Omitted:
        return {{}, QCoreApplication::translate("Locals", "Left out: it is never read")};
    case Kind::Member:
    case Kind::Element:
    case Kind::Range:
        break;
    }
    Whereabouts whole = parent->find(view, reader);
    if (!whole.place)
        return whole;
    const Place& place = *whole.place;
    if (isPointer(place.type) && reader.integerAt(place) == 0)
        return {{}, QCoreApplication::translate("Locals", "The pointer is null")};
    if (kind == Kind::Element)
        return {reader.element(place, number)};
    if (kind == Kind::Member) {
        const Place owner = isPointer(place.type) ? reader.element(place, 0) : place;
        return {owner.member(owner.type->members[number])};
    }
    const int size = count * type->element->size;
    return {Place{std::make_shared<Type>(Type{Type::Kind::Array, {}, size, false, type->element, count, number}),
                  reader.element(place, number).address}};
}

const VariableRow& VariableRow::variable() const {
    return kind == Kind::Member || kind == Kind::Element || kind == Kind::Range ? parent->variable() : *this;
}

bool VariableRow::isFixed() const {
    return &variable() == this ? kind == Kind::Global : !isPointer(parent->type) && parent->isFixed();
}

} // namespace aula8
