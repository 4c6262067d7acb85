#include "compilers/debuginfo/place.h"

#include <QtEndian>

#include <bit>
#include <cmath>

namespace aula8 {

Place Place::member(const Member& member) const {
    return {member.type, static_cast<std::uint16_t>(address + member.offset), member.firstBit, member.bitCount};
}

int Place::width() const {
    return std::clamp(bitCount ? bitCount : type->size * 8, 1, 64);
}

Place PlaceReader::element(const Place& whole, qint64 index) const {
    const quint64 first = whole.type->kind == Type::Kind::Pointer ? bytesAt(whole.address, 2) : whole.address;
    const TypePointer type = complete(whole.type->element);
    return {type, static_cast<std::uint16_t>(first + (index - whole.type->firstIndex) * type->size)};
}

TypePointer PlaceReader::complete(const TypePointer& type) const {
    if (type->kind == Type::Kind::Unknown)
        for (const Symbol& symbol : m_info.symbols)
            for (TypePointer known = symbol.type; known; known = known->element)
                if (known->kind == Type::Kind::Struct && known->name == type->name && known->name != "struct")
                    return known;
    return type;
}

quint64 PlaceReader::bytesAt(int address, int size) const {
    quint64 value = 0;
    for (int index = std::min(size, 8) - 1; index >= 0; --index)
        value = value << 8 | m_peek(static_cast<std::uint16_t>(address + index));
    return value;
}

qint64 PlaceReader::integerAt(const Place& place) const {
    const int unused = 64 - place.width();
    const quint64 bits = bytesAt(place.address, place.type->size) >> place.firstBit << unused;
    return place.type->isSigned ? static_cast<qint64>(bits) >> unused : static_cast<qint64>(bits >> unused);
}

/// Four bytes are IEEE's. Five are Sinclair's: an exponent, then a mantissa whose top bit gives way to the sign.
/// Six are z88dk's, which is the same backwards and a byte longer.
double PlaceReader::floatAt(const Place& place) const {
    const int size = place.type->size;
    const quint64 bytes = bytesAt(place.address, size);
    if (size == 4)
        return std::bit_cast<float>(static_cast<quint32>(bytes));
    const int bits = size == 5 ? 32 : 40;
    const int exponent = static_cast<int>((size == 5 ? bytes : bytes >> bits) & 0xFF);
    if (exponent == 0)
        return size == 5 ? static_cast<double>(bytes >> 16 & 0xFFFF) - (bytes & 0xFF00 ? 0x10000 : 0) : 0;
    const quint64 sign = 1ULL << (bits - 1);
    const quint64 mantissa = size == 5 ? qbswap(static_cast<quint32>(bytes >> 8)) : bytes & (2 * sign - 1);
    return std::ldexp(static_cast<double>(mantissa | sign), exponent - 128 - bits) * (mantissa & sign ? -1 : 1);
}

std::optional<double> PlaceReader::numberAt(const Place& place) const {
    switch (place.type->kind) {
    case Type::Kind::Integer:
    case Type::Kind::Pointer:
        return static_cast<double>(integerAt(place));
    case Type::Kind::Fixed:
        return static_cast<double>(integerAt(place)) / 0x10000;
    case Type::Kind::Float:
        return floatAt(place);
    default:
        return std::nullopt;
    }
}

QString PlaceReader::textAt(const Place& place) const {
    const Type& type = *place.type;
    if (type.kind == Type::Kind::Integer || type.kind == Type::Kind::Pointer)
        return QString::number(integerAt(place));
    if (const auto number = numberAt(place))
        return QString::number(*number, 'g', type.kind == Type::Kind::Float && type.size == 4 ? 7 : 9);
    if (type.kind == Type::Kind::String)
        return '"' + basicStringAt(static_cast<int>(bytesAt(place.address, 2))) + '"';
    if (type.kind == Type::Kind::Unknown)
        return "?";
    QStringList parts;
    for (int index = 0; index < type.count; ++index)
        parts << textAt(element(place, type.firstIndex + index));
    for (const Member& member : type.members)
        parts << member.name + " = " + textAt(place.member(member));
    return '{' + parts.join(", ") + '}';
}

/// Its length, then its characters. The empty string has no address.
QString PlaceReader::basicStringAt(int address) const {
    QString text;
    for (quint64 index = 0, length = address ? bytesAt(address, 2) : 0; index < length; ++index) {
        const std::uint8_t code = m_peek(static_cast<std::uint16_t>(address + 2 + index));
        text += code >= ' ' && code < 0x7F ? QString(QChar(code)) : QString("\\#%1").arg(code, 3, 10, QChar('0'));
    }
    return text;
}

} // namespace aula8
