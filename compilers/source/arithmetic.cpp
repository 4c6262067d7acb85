#include "compilers/source/arithmetic.h"

#include <algorithm>

namespace aula8 {
namespace {

using Operand = std::optional<qint64>;

struct BinaryOperator {
    const char* symbol;
    const char* basicName;
    int precedence;
    Operand (*apply)(qint64, qint64);
};

// Operands are held to 32 bits and a sign, so that only a product could overflow.
constexpr qint64 largestOperand = 0xFFFFFFFF;

constexpr std::array<BinaryOperator, 18> binaryOperators{{
    {"||", "or", 1, [](qint64 a, qint64 b) -> Operand { return a || b; }},
    {"&&", "and", 2, [](qint64 a, qint64 b) -> Operand { return a && b; }},
    {"|", "bor", 3, [](qint64 a, qint64 b) -> Operand { return a | b; }},
    {"^", "bxor", 4, [](qint64 a, qint64 b) -> Operand { return a ^ b; }},
    {"&", "band", 5, [](qint64 a, qint64 b) -> Operand { return a & b; }},
    {"==", "=", 6, [](qint64 a, qint64 b) -> Operand { return a == b; }},
    {"!=", "<>", 6, [](qint64 a, qint64 b) -> Operand { return a != b; }},
    {"<", "<", 7, [](qint64 a, qint64 b) -> Operand { return a < b; }},
    {">", ">", 7, [](qint64 a, qint64 b) -> Operand { return a > b; }},
    {"<=", "<=", 7, [](qint64 a, qint64 b) -> Operand { return a <= b; }},
    {">=", ">=", 7, [](qint64 a, qint64 b) -> Operand { return a >= b; }},
    {"<<", "shl", 8, [](qint64 a, qint64 b) { return b >= 0 && b < 32 ? Operand(a << b) : std::nullopt; }},
    {">>", "shr", 8, [](qint64 a, qint64 b) { return b >= 0 && b < 32 ? Operand(a >> b) : std::nullopt; }},
    {"+", "+", 9, [](qint64 a, qint64 b) -> Operand { return a + b; }},
    {"-", "-", 9, [](qint64 a, qint64 b) -> Operand { return a - b; }},
    {"*", "*", 10,
     [](qint64 a, qint64 b) { return !b || qAbs(a) <= largestOperand / qAbs(b) ? Operand(a * b) : std::nullopt; }},
    {"/", "/", 10, [](qint64 a, qint64 b) { return b ? Operand(a / b) : std::nullopt; }},
    {"%", "mod", 10, [](qint64 a, qint64 b) { return b ? Operand(a % b) : std::nullopt; }},
}};

struct Calculator {
    TokenCursor cursor;
    const NameReader& readName;

    Operand expression(int lowestPrecedence, int depth) {
        for (Operand left = operand(depth); left && qAbs(*left) <= largestOperand;) {
            const auto found = std::ranges::find_if(binaryOperators, [this](const BinaryOperator& candidate) {
                return cursor.peek().is(candidate.symbol) || cursor.peek().isWord(candidate.basicName);
            });
            if (found == binaryOperators.end() || found->precedence < lowestPrecedence)
                return left;
            cursor.take();
            const Operand right = expression(found->precedence + 1, depth);
            left = right ? found->apply(*left, *right) : std::nullopt;
        }
        return std::nullopt;
    }

    Operand operand(int depth) {
        if (depth > maxNesting)
            return std::nullopt;
        if (cursor.peek().kind == Token::Kind::Name)
            return readName(cursor);
        const Token& token = cursor.take();
        if (token.kind != Token::Kind::Symbol)
            return token.integer();
        if (token.is("(")) {
            const Operand inside = expression(0, depth + 1);
            return cursor.accept(")") ? inside : std::nullopt;
        }
        const Operand value = operand(depth + 1);
        if (!value || token.is("+"))
            return value;
        return token.is("-") ? -*value : token.is("~") ? ~*value : token.is("!") ? Operand(!*value) : std::nullopt;
    }
};

} // namespace

std::optional<qint64> calculate(Tokens tokens, const NameReader& readName) {
    if (tokens.size() == 1 && tokens[0].kind == Token::Kind::Number)
        return tokens[0].integer();
    Calculator calculator{TokenCursor(tokens), readName};
    const Operand value = calculator.expression(0, 0);
    return calculator.cursor.atEnd() ? value : std::nullopt;
}

} // namespace aula8
