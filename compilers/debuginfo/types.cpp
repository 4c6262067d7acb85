#include "compilers/debuginfo/types.h"

namespace aula8 {

TypePointer unknownType() {
    static const TypePointer unknown = std::make_shared<Type>();
    return unknown;
}

TypePointer integerType(const QString& name, int size, bool isSigned) {
    return std::make_shared<Type>(Type{Type::Kind::Integer, name, size, isSigned});
}

TypePointer pointerTo(const TypePointer& element) {
    return std::make_shared<Type>(Type{Type::Kind::Pointer, element->name + '*', 2, false, element});
}

TypePointer arrayOf(const TypePointer& element, qint64 count, int firstIndex) {
    const int elements = count > 0 && count <= maxTypeSize / std::max(element->size, 1) ? static_cast<int>(count) : 0;
    QString name = element->name;
    const qsizetype innerBounds = element->kind == Type::Kind::Array ? name.indexOf('[') : -1;
    name.insert(innerBounds < 0 ? name.size() : innerBounds, '[' + QString::number(elements) + ']');
    return std::make_shared<Type>(
        Type{Type::Kind::Array, name, elements * element->size, false, element, elements, firstIndex});
}

TypePointer renamed(const TypePointer& type, const QString& name) {
    auto copy = std::make_shared<Type>(*type);
    copy->name = name;
    return copy;
}

TypePointer withEnumsOf(const TypePointer& type, const TypePointer& declared, int depth) {
    constexpr int deepest = 6; // Structs of structs multiply the work at each level.
    if (!type || !declared || type->kind != declared->kind || depth > deepest)
        return type;
    auto copy = std::make_shared<Type>(*type);
    copy->enumerators = declared->enumerators;
    if (!declared->enumerators.isEmpty())
        copy->name = declared->name;
    copy->element = withEnumsOf(type->element, declared->element, depth + 1);
    if (copy->element && copy->element->name != type->element->name)
        copy->name = declared->name;
    if (type->members.size() == declared->members.size())
        for (qsizetype index = 0; index < type->members.size(); ++index)
            copy->members[index].type =
                withEnumsOf(type->members[index].type, declared->members[index].type, depth + 1);
    return copy;
}

TypePointer basicType(const QString& name) {
    using Kind = Type::Kind;
    static const QList<Type> types{
        {Kind::Integer, "Byte", 1, true},      {Kind::Integer, "uByte", 1, false}, {Kind::Integer, "Integer", 2, true},
        {Kind::Integer, "uInteger", 2, false}, {Kind::Integer, "Long", 4, true},   {Kind::Integer, "uLong", 4, false},
        {Kind::Fixed, "Fixed", 4, true},       {Kind::Float, "Float", 5, true},    {Kind::String, "String", 2, false},
        {Kind::Integer, "Boolean", 1, false},
    };
    for (const Type& type : types)
        if (type.name.compare(name, Qt::CaseInsensitive) == 0)
            return std::make_shared<Type>(type);
    return unknownType();
}

} // namespace aula8
