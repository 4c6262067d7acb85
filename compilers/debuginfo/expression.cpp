#include "compilers/debuginfo/expression.h"

#include "compilers/debuginfo/types.h"
#include "compilers/source/arithmetic.h"
#include "compilers/support/error.h"

#include <QCoreApplication>
#include <QSet>

#include <cmath>

namespace aula8 {
namespace {

class Evaluator {
    Q_DECLARE_TR_FUNCTIONS(Evaluator)

public:
    Evaluator(const QString& expression, const DebugInfo& info, const MemoryReader& peek)
        : m_expression(expression), m_info(info), m_reader(info, peek) {}

    std::variant<Place, qint64> run() const {
        constexpr int maxLength = 500;
        if (m_expression.size() > maxLength)
            throw Error(tr("An expression can have at most %1 characters.").arg(maxLength));
        const QByteArray text = m_expression.simplified().toUtf8();
        const QList<Token> all = tokenize(text, Language::ZxBasic);
        const Tokens tokens = Tokens(all).first(all.size() - 1);

        TokenCursor cursor(tokens);
        if ((cursor.peek().kind == Token::Kind::Name && !enumerator(cursor.peek())) || cursor.peek().is("*")) {
            Place place = readPlace(cursor);
            if (cursor.atEnd())
                return place;
        }
        return integerOf(tokens);
    }

private:
    [[noreturn]] void refuse() const {
        throw Error(
            tr("Cannot read the expression \"%1\". Examples: speed, cars[1].x, peek(0xC000).").arg(m_expression));
    }

    /// Among the enums that variables, their elements and their members have.
    std::optional<qint64> enumerator(const Token& token) const {
        const QString name = token.toString();
        if (m_info.findSymbol(name) || token.isWord("peek") || token.isWord("peek16"))
            return std::nullopt;
        QList<const Type*> pending;
        for (const Symbol& symbol : m_info.symbols)
            pending << symbol.type.get();
        for (QSet<const Type*> seen{nullptr}; !pending.isEmpty();) {
            const Type* type = pending.takeLast();
            if (seen.contains(type))
                continue;
            seen << type;
            for (const Enumerator& each : type->enumerators)
                if (each.name == name)
                    return each.value;
            pending << type->element.get();
            for (const Member& member : type->members)
                pending << member.type.get();
        }
        return std::nullopt;
    }

    qint64 integerOf(Tokens tokens) const {
        const auto value = calculate(tokens, [this](TokenCursor& cursor) -> std::optional<qint64> {
            if (enumerator(cursor.peek()))
                return enumerator(cursor.take());
            const Place place = readPlace(cursor);
            if (place.type->kind == Type::Kind::Array)
                return place.address;
            const auto number = m_reader.numberAt(place);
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
        return m_reader.element(whole, index);
    }

    Place member(const Place& whole, const QString& name) const {
        for (const Member& member : whole.type->members)
            if (member.name == name)
                return whole.member(member);
        throw Error(tr("In \"%1\", %2 has no member called \"%3\".").arg(m_expression, whole.type->name, name));
    }

    const QString& m_expression;
    const DebugInfo& m_info;
    const PlaceReader m_reader;
};

} // namespace

std::variant<Place, qint64> resolve(const QString& expression, const DebugInfo& info, const MemoryReader& peek) {
    return Evaluator(expression, info, peek).run();
}

Value evaluate(const QString& expression, const DebugInfo& info, const MemoryReader& peek) {
    const auto found = resolve(expression, info, peek);
    if (const qint64* number = std::get_if<qint64>(&found))
        return {integerType("long", 4, true), std::nullopt, static_cast<double>(*number), QString::number(*number)};
    const PlaceReader reader(info, peek);
    const auto& place = std::get<Place>(found);
    return {place.type, place.address, reader.numberAt(place), reader.textAt(place)};
}

} // namespace aula8
