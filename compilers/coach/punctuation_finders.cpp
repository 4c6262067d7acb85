#include "compilers/coach/finders.h"

namespace aula8::coach {
namespace {

/// Follows C's brackets token by token, and knows what each one is for.
class BracketWalk {
public:
    enum class Role { None, Block, DoBlock, Values, Members, Condition, Other };

    struct Bracket {
        Role role = Role::None;
        int line = 0;
    };

    /// Stops before the first token on `line` or later.
    BracketWalk(Tokens code, int line) : m_cursor(code) {
        while (!m_cursor.atEnd() && m_cursor.peek().line < line)
            step();
    }

    const Token& last() const { return m_last; }
    const Token& next() const { return m_cursor.peek(); }
    const QList<Bracket>& open() const { return m_open; }
    Role inside() const { return m_open.isEmpty() ? Role::None : m_open.last().role; }
    /// The line of the first '}' that closed nothing, or 0.
    int extraBrace() const { return m_extraBrace; }

    /// Whether the tokens so far make a statement that only lacks its semicolon.
    bool endsStatement() const {
        if (m_inAssembly || m_inCaseLabel || inside() == Role::Values || inside() == Role::Condition ||
            inside() == Role::Other)
            return false;
        if (m_last.is("}"))
            return m_closed == Role::Values || m_closed == Role::Members;
        if (m_last.is(")"))
            return m_closed != Role::Condition;
        if (m_last.kind == Token::Kind::Name)
            return isAnyOf(m_last, {"break", "continue", "__endasm"}) ||
                   (m_statementLength > 1 && !isAnyOf(m_last, {"else", "do", "void", "char", "int", "long"}));
        const bool endsStep = isAnyOf(m_last, {"+", "-"}) && m_beforeLast.is(m_last.text);
        return m_last.is("]") || endsStep || (m_last.kind != Token::Kind::Symbol && m_last.kind != Token::Kind::End);
    }

private:
    Role roleOfBrace() const {
        if (m_last.is("=") || inside() == Role::Values || m_last.is("enum") || m_beforeLast.is("enum"))
            return Role::Values;
        if (m_last.is("do"))
            return Role::DoBlock;
        const bool isRecord = isAnyOf(m_last, {"struct", "union"}) || isAnyOf(m_beforeLast, {"struct", "union"});
        return isRecord ? Role::Members : Role::Block;
    }

    Role roleOfBracket() const {
        const bool endsDoLoop = m_last.is("while") && m_beforeLast.is("}") && m_closed == Role::DoBlock;
        return isAnyOf(m_last, {"if", "while", "for", "switch"}) && !endsDoLoop ? Role::Condition : Role::Other;
    }

    void step() {
        const Token& token = m_cursor.take();
        if (token.is("{"))
            m_open.append({roleOfBrace(), token.line});
        else if (isAnyOf(token, {"(", "["}))
            m_open.append({roleOfBracket(), token.line});
        else if (isAnyOf(token, {")", "]", "}"}) && !m_open.isEmpty())
            m_closed = m_open.takeLast().role;
        else if (token.is("}") && m_extraBrace == 0)
            m_extraBrace = token.line;
        m_inCaseLabel = token.is("case") || (m_inCaseLabel && !token.is(":"));
        m_inAssembly = token.is("__asm") || (m_inAssembly && !token.is("__endasm"));
        m_statementLength =
            isAnyOf(token, {";", "{", ":"}) || (token.is("}") && m_closed == Role::Block) ? 0 : m_statementLength + 1;
        m_beforeLast = std::exchange(m_last, token);
    }

    TokenCursor m_cursor;
    QList<Bracket> m_open;
    Token m_last;
    Token m_beforeLast;
    Role m_closed = Role::None;
    int m_statementLength = 0;
    int m_extraBrace = 0;
    bool m_inAssembly = false;
    bool m_inCaseLabel = false;
};

constexpr int pastTheEnd = std::numeric_limits<int>::max();

bool pointAtLine(Inquiry& inquiry, int line) {
    inquiry.values["line"] = QString::number(line);
    return line > 0;
}

/// A #define, in any file, of a name that the message's line uses.
bool findDefine(Inquiry& inquiry, bool (*isWrong)(Tokens body)) {
    const Tokens use = inquiry.file.lineAt(inquiry.location.line);
    for (const QString& file : inquiry.evidence.builtFiles())
        for (const Tokens line : inquiry.evidence.file(file).lines())
            if (line.size() > 3 && line[0].is("#") && line[1].is("define") && isWrong(line.subspan(3)) &&
                std::ranges::any_of(use, [&](const Token& token) { return token.is(line[2].text); })) {
                inquiry.values.insert(
                    {{"name", line[2].toString()}, {"place", file + ':' + QString::number(line[2].line)}});
                return true;
            }
    return false;
}

} // namespace

bool findMissingSemicolon(Inquiry& inquiry) {
    // Most messages come at the next statement, but a few come at the unfinished one.
    for (const int line : {inquiry.location.line, inquiry.location.line + 1}) {
        const BracketWalk walk(inquiry.file.code(), line);
        const Token& next = walk.next();
        if (walk.endsStatement() && (next.kind == Token::Kind::Name || next.kind == Token::Kind::End || next.is("}"))) {
            // Outside functions, "name(...)" may as well be a function that lacks its '{'.
            const bool mayBeHeading = walk.last().is(")") && walk.open().isEmpty() &&
                                      BracketWalk(inquiry.file.code(), pastTheEnd).extraBrace() > 0;
            return !mayBeHeading && pointAtLine(inquiry, walk.last().line);
        }
    }
    return false;
}

bool findMissingComma(Inquiry& inquiry) {
    const BracketWalk walk(inquiry.file.code(), inquiry.location.line);
    return walk.inside() == BracketWalk::Role::Values &&
           (walk.last().kind != Token::Kind::Symbol || walk.last().is("}")) &&
           (walk.next().kind == Token::Kind::Number || walk.next().is("{")) && pointAtLine(inquiry, walk.last().line);
}

bool findUnclosedBrace(Inquiry& inquiry) {
    const auto count = [&](const char* brace) {
        return std::ranges::count_if(inquiry.file.code(), [&](const Token& token) { return token.is(brace); });
    };
    const int line = BracketWalk(inquiry.file.code(), pastTheEnd).open().value(0).line;
    return count("{") > count("}") && line <= inquiry.location.line && pointAtLine(inquiry, line);
}

bool findExtraBrace(Inquiry& inquiry) {
    return pointAtLine(inquiry, BracketWalk(inquiry.file.code(), inquiry.location.line + 1).extraBrace());
}

bool findStrayElse(Inquiry& inquiry) {
    // Counts the statements between the last `if` and an `else` that has no brace before it.
    int statements = -1;
    for (TokenCursor cursor(inquiry.file.code()); !cursor.atEnd() && cursor.peek().line <= inquiry.location.line;) {
        const Token& token = cursor.take();
        if (token.is("else") && statements > 1)
            return true;
        if (cursor.peek().is("("))
            cursor.takeGroup();
        if (token.is("if") || isAnyOf(token, {"{", "}", "else"}))
            statements = token.is("if") ? 0 : -1;
        else if (token.is(";") && statements >= 0)
            ++statements;
    }
    return false;
}

bool findDefineWithSemicolon(Inquiry& inquiry) {
    return findDefine(inquiry, [](Tokens body) { return body.size() == 2 && body.back().is(";"); });
}

bool findDefineWithEquals(Inquiry& inquiry) {
    return findDefine(inquiry, [](Tokens body) { return body.front().is("="); });
}

} // namespace aula8::coach
