#include "compilers/debuginfo/expression.h"

#include "compilers/debuginfo/types.h"
#include "compilers/source/arithmetic.h"
#include "compilers/support/error.h"

#include <QCoreApplication>
#include <QtEndian>

#include <bit>
#include <cmath>

namespace aula8 {
namespace {

class Evaluator {
    Q_DECLARE_TR_FUNCTIONS(Evaluator)

public:
    Evaluator(const QString& expression, const DebugInfo& info, const MemoryReader& peek)
        : m_expression(expression), m_info(info), m_peek(peek) {}

    Value run() const {
        constexpr int maxLength = 500;
        if (m_expression.size() > maxLength)
            throw Error(tr("An expression can have at most %1 characters.").arg(maxLength));
        const QByteArray text = m_expression.simplified().toUtf8();
        const QList<Token> all = tokenize(text, Language::ZxBasic);
        const Tokens tokens = Tokens(all).first(all.size() - 1);

        TokenCursor cursor(tokens);
        if (cursor.peek().kind == Token::Kind::Name || cursor.peek().is("*")) {
            const Place place = readPlace(cursor);
            if (cursor.atEnd())
                return {place.type, place.address, numberAt(place), textAt(place)};
        }
        const qint64 number = integerOf(tokens);
        return {integerType("long", 4, true), std::nullopt, static_cast<double>(number), QString::number(number)};
    }

private:
    struct Place {
        TypePointer type;
        std::uint16_t address = 0;
        int firstBit = 0;
        int bitCount = 0;
    };

    [[noreturn]] void refuse() const {
        throw Error(
            tr("Cannot read the expression \"%1\". Examples: speed, cars[1].x, peek(0xC000).").arg(m_expression));
    }

    qint64 integerOf(Tokens tokens) const {
        const auto value = calculate(tokens, [this](TokenCursor& cursor) -> std::optional<qint64> {
            const Place place = readPlace(cursor);
            if (place.type->kind == Type::Kind::Array)
                return place.address;
            const auto number = numberAt(place);
            const bool isWhole = number && std::abs(*number) < 1e15 && *number == std::floor(*number);
            return isWhole ? std::optional(static_cast<qint64>(*number)) : std::nullopt;
        });
        if (!value)
            refuse();
        return *value;
    }

    Place readPlace(TokenCursor& cursor) const {
        if (cursor.accept("*"))
            return element(readPlace(cursor), 0);
        Place place = readName(cursor);
        while (true) {
            if (cursor.peek().is("[") || cursor.peek().is("(")) {
                TokenCursor indices(takeClosedGroup(cursor));
                do
                    place = element(place, integerOf(indices.takeItem()));
                while (indices.accept(","));
            } else if (cursor.accept(".")) {
                place = member(place, cursor.take().toString());
            } else if (cursor.accept("->")) {
                place = member(element(place, 0), cursor.take().toString());
            } else {
                return place;
            }
        }
    }

    Tokens takeClosedGroup(TokenCursor& cursor) const {
        const std::size_t start = cursor.position();
        const Tokens inside = cursor.takeGroup();
        if (cursor.since(start).size() != inside.size() + 2)
            refuse();
        return inside;
    }

    Place readName(TokenCursor& cursor) const {
        const Token& token = cursor.take();
        if (token.kind != Token::Kind::Name)
            refuse();
        if ((token.isWord("peek") || token.isWord("peek16")) && cursor.peek().is("(")) {
            const qint64 address = integerOf(takeClosedGroup(cursor));
            if (address < 0 || address > 0xFFFF)
                throw Error(tr("The address %1 is not between 0 and 65535.").arg(address));
            return {token.isWord("peek") ? integerType("byte", 1, false) : integerType("word", 2, false),
                    static_cast<std::uint16_t>(address)};
        }
        const QString name = token.toString().remove('$');
        const Symbol* symbol =
            cursor.peek().is(".") ? m_info.findSymbol(name + '.' + cursor.peek(1).toString()) : nullptr;
        if (symbol)
            cursor.moveTo(cursor.position() + 2);
        else
            symbol = m_info.findSymbol(name);
        if (!symbol && m_info.omitted.contains(name))
            throw Error(tr("The compiler left out the variable \"%1\", as the program never reads it.").arg(name));
        if (!symbol)
            throw Error(tr("The program has no global variable called \"%1\".").arg(name));
        if (symbol->kind == Symbol::Kind::Function)
            throw Error(tr("\"%1\" is a function, not a variable.").arg(name));
        if (symbol->type && symbol->type->kind == Type::Kind::Unknown)
            throw Error(
                tr("The type of \"%1\" is not known. Its first byte is peek(%2).").arg(name).arg(symbol->address));
        return {symbol->type ? symbol->type : integerType("byte", 1, false), symbol->address};
    }

    Place element(const Place& whole, qint64 index) const {
        const Type& type = *whole.type;
        if (!type.element)
            throw Error(tr("In \"%1\", a value of type %2 is used as an array.").arg(m_expression, type.name));
        const qint64 position = index - type.firstIndex;
        if (type.kind == Type::Kind::Array && type.count > 0 && (position < 0 || position >= type.count))
            throw Error(tr("In \"%1\", the index %2 is not between %3 and %4.")
                            .arg(m_expression, QString::number(index), QString::number(type.firstIndex),
                                 QString::number(type.firstIndex + type.count - 1)));
        const quint64 first = type.kind == Type::Kind::Pointer ? bytesAt(whole.address, 2) : whole.address;
        return {complete(type.element), static_cast<std::uint16_t>(first + position * complete(type.element)->size)};
    }

    /// A struct that points to its own kind holds only the name, so look for the whole type among the variables'.
    TypePointer complete(const TypePointer& type) const {
        if (type->kind == Type::Kind::Unknown)
            for (const Symbol& symbol : m_info.symbols)
                for (TypePointer known = symbol.type; known; known = known->element)
                    if (known->kind == Type::Kind::Struct && known->name == type->name)
                        return known;
        return type;
    }

    Place member(const Place& whole, const QString& name) const {
        for (const Member& member : whole.type->members)
            if (member.name == name)
                return placeOf(member, whole);
        throw Error(tr("In \"%1\", %2 has no member called \"%3\".").arg(m_expression, whole.type->name, name));
    }

    static Place placeOf(const Member& member, const Place& whole) {
        return {member.type, static_cast<std::uint16_t>(whole.address + member.offset), member.firstBit,
                member.bitCount};
    }

    quint64 bytesAt(int address, int size) const {
        quint64 value = 0;
        for (int index = std::min(size, 8) - 1; index >= 0; --index)
            value = value << 8 | m_peek(static_cast<std::uint16_t>(address + index));
        return value;
    }

    qint64 integerAt(const Place& place) const {
        const int unused = 64 - std::clamp(place.bitCount ? place.bitCount : place.type->size * 8, 1, 64);
        const quint64 bits = bytesAt(place.address, place.type->size) >> place.firstBit << unused;
        return place.type->isSigned ? static_cast<qint64>(bits) >> unused : static_cast<qint64>(bits >> unused);
    }

    /// Four bytes are IEEE's. Five are Sinclair's: an exponent, then a mantissa whose top bit gives way to the sign.
    /// Six are z88dk's, which is the same backwards and a byte longer.
    double floatAt(const Place& place) const {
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

    std::optional<double> numberAt(const Place& place) const {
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

    QString textAt(const Place& place) const {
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
            parts << member.name + " = " + textAt(placeOf(member, place));
        return '{' + parts.join(", ") + '}';
    }

    /// Its length, then its characters. The empty string has no address.
    QString basicStringAt(int address) const {
        QString text;
        for (quint64 index = 0, length = address ? bytesAt(address, 2) : 0; index < length; ++index) {
            const std::uint8_t code = m_peek(static_cast<std::uint16_t>(address + 2 + index));
            text += code >= ' ' && code < 0x7F ? QString(QChar(code)) : QString("\\#%1").arg(code, 3, 10, QChar('0'));
        }
        return text;
    }

    const QString& m_expression;
    const DebugInfo& m_info;
    const MemoryReader& m_peek;
};

} // namespace

Value evaluate(const QString& expression, const DebugInfo& info, const MemoryReader& peek) {
    return Evaluator(expression, info, peek).run();
}

} // namespace aula8
