#include "compilers/debuginfo/types.h"
#include "compilers/source/arithmetic.h"
#include "compilers/source/reading.h"

#include <ranges>

namespace aula8 {
namespace {

bool isOneOf(const Token& token, const char* words) {
    return !token.text.isEmpty() && QByteArray(words).split(' ').contains(token.text.toByteArray());
}

class CLocalsReader {
public:
    /// It works on a copy, so that a function's own types stay inside it.
    explicit CLocalsReader(Reading reading) : m_reading(std::move(reading)) { m_reading.takeDeclarations(); }

    QList<LocalDeclaration> read(Tokens parameters, Tokens body, int lastLine) {
        for (TokenCursor cursor(parameters); !cursor.atEnd(); cursor.take())
            declare(cursor.takeItem(), lastLine, -1);
        readBlock(body, lastLine, 0);
        return m_locals;
    }

private:
    static bool startsDeclaration(const TokenCursor& cursor) {
        const Token& first = cursor.peek();
        if (first.kind != Token::Kind::Name || isOneOf(first, "return else goto case do sizeof __asm"))
            return false;
        return cursor.peek(1).kind == Token::Kind::Name || (cursor.peek(1).is("*") && !cursor.peek(2).is("=")) ||
               isOneOf(first, "struct union enum void char short int long unsigned signed");
    }

    static Tokens takeStatement(TokenCursor& cursor) {
        const std::size_t start = cursor.position();
        do
            cursor.takeItem();
        while (cursor.accept(","));
        return cursor.since(start);
    }

    void readBlock(Tokens block, int lastLine, int depth) {
        const qsizetype outerScope = m_scope.size();
        for (TokenCursor cursor(block); !cursor.atEnd();)
            readStatement(cursor, lastLine, depth, 0);
        m_scope.resize(outerScope);
    }

    void readStatement(TokenCursor& cursor, int lastLine, int depth, int nesting) {
        const Token& first = cursor.peek();
        if (depth + nesting > maxNesting) {
            cursor.take();
        } else if (first.is("{")) {
            const Tokens block = cursor.takeGroup();
            readBlock(block, cursor.since(0).back().line, depth + 1);
        } else if (first.is("__asm")) {
            while (!cursor.atEnd() && !cursor.take().is("__endasm")) {
            }
        } else if (first.is("for") && cursor.peek(1).is("(")) {
            readFor(cursor, depth + nesting);
        } else if (isOneOf(first, "if while switch") && cursor.peek(1).is("(")) {
            cursor.take();
            noteUses(cursor.takeGroup());
            readStatement(cursor, lastLine, depth, nesting + 1);
            // Otherwise the block's own loop takes the "else", so that a long chain of them is not deep.
            if (first.is("if") && cursor.peek().is("else") && nesting > 0)
                readStatement(cursor, lastLine, depth, nesting + 1);
        } else if (isOneOf(first, "else do")) {
            cursor.take();
            if (nesting > 0)
                readStatement(cursor, lastLine, depth, nesting + 1);
        } else if (first.is("case") || cursor.peek(1).is(":")) {
            while (!cursor.atEnd() && !cursor.take().is(":")) {
            }
        } else if (startsDeclaration(cursor)) {
            declare(takeStatement(cursor), lastLine, depth);
            cursor.take();
        } else {
            readExpression(cursor);
        }
    }

    /// It ends at a '{' too, which follows a macro that stands for a loop.
    void readExpression(TokenCursor& cursor) {
        const std::size_t start = cursor.position();
        while (!cursor.atEnd() && !cursor.take().is(";") && !cursor.peek().is("{")) {
        }
        noteUses(cursor.since(start));
    }

    void readFor(TokenCursor& cursor, int depth) {
        const qsizetype outerScope = m_scope.size();
        cursor.take();
        const Tokens header = cursor.takeGroup();
        TokenCursor clauses(header);
        if (startsDeclaration(clauses))
            declare(takeStatement(clauses), 0, depth + 1);
        noteUses(header.subspan(clauses.position()));
        const QList<int> counters = m_scope.mid(outerScope);
        readStatement(cursor, 0, depth + 1, 1);
        for (const int counter : counters)
            m_locals[counter].local.lastLine = cursor.since(0).back().line;
        m_scope.resize(outerScope);
    }

    /// Parameters have a depth of -1.
    void declare(Tokens statement, int lastLine, int depth) {
        readCStatement(statement, m_reading);
        const bool isVolatile = std::ranges::any_of(statement, [](const Token& token) { return token.is("volatile"); });
        for (const Declaration& declared : m_reading.takeDeclarations()) {
            if (declared.kind != Declaration::Kind::Variable || declared.isStatic || !declared.isDefinition)
                continue;
            TypePointer type = declared.type;
            if (depth < 0 && type->kind == Type::Kind::Array)
                type = pointerTo(type->element);
            LocalDeclaration local{{declared.name, type, declared.location, statement.back().line + 1, lastLine},
                                   depth < 0,
                                   depth > 0,
                                   (isVolatile && type->kind != Type::Kind::Pointer) ||
                                       type->kind == Type::Kind::Array || type->kind == Type::Kind::Struct,
                                   m_scope.isEmpty() ? -1 : m_scope.last()};
            if (declared.initialiser)
                local.assignedAt << declared.location.line;
            m_scope << static_cast<int>(m_locals.size());
            m_locals << local;
        }
        if (depth >= 0)
            noteUses(statement);
    }

    void noteUses(Tokens tokens) {
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            // An index before the first wraps round, past the last.
            const auto at = [&](int step) { return index + step < tokens.size() ? tokens[index + step] : Token(); };
            LocalDeclaration* local = at(0).kind == Token::Kind::Name ? inScope(at(0).toString()) : nullptr;
            if (!local || isOneOf(at(-1), ". ->") || isOneOf(at(1), ". -> ["))
                continue;
            const auto doubled = [&](int step) { return isOneOf(at(step), "+ -") && at(step + 1).is(at(step).text); };
            const bool isAssigned = at(1).is("=") || (isOneOf(at(1), "+ - * / % & | ^ << >>") && at(2).is("="));
            if (doubled(1) || doubled(-2) || (isAssigned && !at(-1).is("*")))
                local->assignedAt << at(0).line;
            if (at(-1).is("&") && isOneOf(at(-2), "( , = { ? :"))
                local->needsAddress = true;
        }
    }

    LocalDeclaration* inScope(const QString& name) {
        for (const int index : std::views::reverse(m_scope))
            if (m_locals[index].local.name == name)
                return &m_locals[index];
        return nullptr;
    }

    Reading m_reading;
    QList<LocalDeclaration> m_locals;
    QList<int> m_scope; ///< Indices of those in sight, the innermost last.
};

} // namespace

QList<LocalDeclaration> readCLocals(Tokens parameters, Tokens body, int lastLine, const Reading& reading) {
    return CLocalsReader(reading).read(parameters, body, lastLine);
}

} // namespace aula8
