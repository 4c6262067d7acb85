#include "compilers/debuginfo/types.h"
#include "compilers/source/arithmetic.h"
#include "compilers/source/reading.h"

namespace aula8 {
namespace {

class BasicReader {
public:
    BasicReader(Tokens code, Reading& reading) : m_cursor(code), m_reading(reading) {}

    void readAll() {
        for (bool atLineStart = true; !m_cursor.atEnd(); atLineStart = m_cursor.take().kind == Token::Kind::LineEnd) {
            if (atLineStart && m_cursor.peek().kind == Token::Kind::Number)
                m_cursor.take();
            const std::size_t start = m_cursor.position();
            const qsizetype first = m_reading.count();
            readStatement(atLineStart);
            if (m_reading.count() > first)
                m_reading.finish(first, spanOf(m_cursor.since(start)));
        }
    }

private:
    Tokens takeStatement() {
        const std::size_t start = m_cursor.position();
        while (!m_cursor.atEnd() && m_cursor.peek().kind != Token::Kind::LineEnd && !m_cursor.peek().is(":"))
            m_cursor.take();
        return m_cursor.since(start);
    }

    void readStatement(bool atLineStart) {
        const Tokens statement = takeStatement();
        if (statement.empty())
            return;
        const Token& first = statement[0];
        if (first.isWord("dim") || first.isWord("const"))
            readVariables(statement);
        else if (first.isWord("sub") || first.isWord("function") || first.isWord("declare"))
            readRoutine(statement);
        else if (first.isWord("asm"))
            skipBlock("asm");
        else if (atLineStart && statement.size() == 1 && m_cursor.peek().is(":") && canBeLabel(first))
            m_reading.declare(Declaration::Kind::Label, first).signature = first.toString() + ':';
    }

    static bool canBeLabel(const Token& token) {
        static const QStringList statements{"cls",  "do",     "else",      "end",   "endif", "loop",   "next",
                                            "stop", "return", "randomize", "print", "wend",  "restore"};
        return token.kind == Token::Kind::Name && !statements.contains(token.toString(), Qt::CaseInsensitive);
    }

    /// To its End. A routine that is left open ends where the next one begins; in assembly, "sub" is an instruction.
    void skipBlock(QByteArrayView keyword) {
        const bool inAssembly = keyword == "asm";
        for (std::size_t afterCode = m_cursor.position(); !m_cursor.atEnd();) {
            const Token& token = m_cursor.take();
            if (token.isWord("end") && m_cursor.accept(keyword))
                return;
            if (!inAssembly && token.isWord("asm"))
                skipBlock("asm");
            if (token.kind != Token::Kind::LineEnd) {
                afterCode = m_cursor.position();
            } else if (!inAssembly && (m_cursor.peek().isWord("sub") || m_cursor.peek().isWord("function"))) {
                m_cursor.moveTo(afterCode);
                return;
            }
        }
    }

    void readRoutine(Tokens header) {
        TokenCursor cursor(header);
        const bool isDefinition = !cursor.accept("declare");
        const Token& keyword = cursor.take();
        if (!cursor.accept("fastcall"))
            cursor.accept("stdcall");
        if (cursor.peek().kind != Token::Kind::Name)
            return;
        Declaration& routine = m_reading.declare(Declaration::Kind::Function, cursor.peek());
        routine.signature = spell(header);
        routine.isDefinition = isDefinition;
        if (isDefinition)
            skipBlock(keyword.text);
    }

    void readVariables(Tokens statement) {
        TokenCursor cursor(statement);
        const bool isConstant = cursor.take().isWord("const");
        QList<Token> names;
        do {
            if (cursor.peek().kind == Token::Kind::Name)
                names << cursor.take();
        } while (cursor.accept(","));
        const std::size_t afterNames = cursor.position();
        const Tokens bounds = cursor.peek().is("(") ? cursor.takeGroup() : Tokens();
        const TypePointer stated = cursor.accept("as") ? basicType(cursor.take().toString()) : TypePointer();
        const QString suffix = spell(cursor.since(afterNames));
        const bool hasInitialiser = (cursor.accept("=") || cursor.accept("=>")) && !cursor.atEnd();

        for (const Token& name : names) {
            Declaration& declaration =
                m_reading.declare(isConstant ? Declaration::Kind::Constant : Declaration::Kind::Variable, name);
            declaration.signature =
                (statement[0].toString() + ' ' + declaration.name + (bounds.empty() ? " " : "") + suffix).trimmed();
            declaration.type = withBounds(stated ? stated : basicType(name.text.endsWith('$') ? "string" : ""), bounds);
            if (hasInitialiser)
                declaration.initialiser = m_reading.readInitialiser(statement.subspan(cursor.position()));
            if (isConstant && hasInitialiser && declaration.initialiser->value) {
                declaration.value = declaration.initialiser->value;
                m_reading.constants[declaration.name] = *declaration.value;
            }
        }
    }

    /// "7" and "0 To 7" both give eight elements.
    TypePointer withBounds(const TypePointer& element, Tokens bounds, int depth = 0) const {
        if (bounds.empty() || depth > maxNesting)
            return element;
        TokenCursor cursor(bounds);
        const Tokens range = cursor.takeItem();
        cursor.take();
        const TypePointer row = withBounds(element, bounds.subspan(cursor.position()), depth + 1);

        const auto to = std::ranges::find_if(range, [](const Token& token) { return token.isWord("to"); });
        const auto lower = to == range.end() ? m_reading.arrayBase : m_reading.valueOf({range.begin(), to});
        const auto upper = m_reading.valueOf(to == range.end() ? range : Tokens(to + 1, range.end()));
        if (!lower || !upper || *lower < 0 || *lower > maxTypeSize)
            return arrayOf(row, 0);
        return arrayOf(row, std::clamp<qint64>(*upper, -1, 2LL * maxTypeSize) - *lower + 1, static_cast<int>(*lower));
    }

    TokenCursor m_cursor;
    Reading& m_reading;
};

} // namespace

void readBasicDeclarations(Tokens code, Reading& reading) {
    BasicReader(code, reading).readAll();
}

} // namespace aula8
