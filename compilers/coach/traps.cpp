#include "compilers/coach/traps.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace aula8::coach {
namespace {

class TrapSearch {
    Q_DECLARE_TR_FUNCTIONS(TrapSearch)

public:
    explicit TrapSearch(Evidence& evidence) : m_evidence(evidence) {}

    QList<Trap> run() {
        const bool hasOwnLayout = std::ranges::any_of(m_evidence.request().sources, [](const QString& source) {
            return source.endsWith(".cfg", Qt::CaseInsensitive);
        });
        for (const QString& name : m_evidence.builtFiles()) {
            m_name = name;
            const CodeFile& file = m_evidence.file(name);
            if (file.language() == Language::C)
                searchConditions(file.code());
            else if (file.language() == Language::ZxBasic)
                searchLoops(file.code());
            else if (file.language() == Language::Asm6502 && hasOwnLayout)
                searchOrigins(file.code());
        }
        return m_traps;
    }

private:
    struct Range {
        qint64 least = 0;
        qint64 most = 0;
    };

    void add(const QString& rule, const Token& at, const QString& warning, const Values& values = {}) {
        constexpr int mostTraps = 20;
        if (m_traps.size() < mostTraps)
            m_traps << Trap{rule, {m_name, at.line}, warning, values};
    }

    void searchConditions(Tokens code) {
        // `if (key = getk())` is an idiom, so only a constant on the right counts.
        static const QRegularExpression assignment(
            R"(^(?<name>\w[\w.\[\]]*) ?= ?(?:-?\d\w*|'c'|true|false|[A-Z][A-Z0-9_]+)(?:$| ?&&| ?\|\|))");
        for (TokenCursor cursor(code); !cursor.atEnd();) {
            const Token& keyword = cursor.take();
            if ((!keyword.is("if") && !keyword.is("while")) || !cursor.peek().is("("))
                continue;
            if (const auto match = assignment.match(outline(cursor.takeGroup())); match.hasMatch())
                add("assignment-in-condition", keyword, tr("This condition changes \"%1\".").arg(match.captured(1)),
                    {{"name", match.captured(1)}});
            else if (keyword.is("if") && cursor.peek().is(";") && !cursor.peek(1).is("else") && !cursor.peek(1).is("}"))
                add("empty-if", cursor.peek(), tr("This \"if\" controls nothing."));
        }
    }

    /// The rest of a BASIC statement, up to a ':' or `word`, if it is a whole number or a constant.
    std::optional<qint64> takeConstant(TokenCursor& cursor, int line, QByteArrayView word = ":") {
        const qint64 sign = cursor.accept("-") ? -1 : 1;
        const std::size_t start = cursor.position();
        while (cursor.peek().line == line && !isAnyOf(cursor.peek(), {":", word}))
            cursor.take();
        const Tokens tokens = cursor.since(start);
        if (tokens.size() != 1)
            return std::nullopt;
        const auto value = tokens.front().kind == Token::Kind::Name ? constantCalled(tokens.front().toString())
                                                                    : tokens.front().integer();
        return value && std::abs(*value) <= 0xffff ? std::optional(*value * sign) : std::nullopt;
    }

    /// The project's own, as reading the library would slow every build.
    std::optional<qint64> constantCalled(const QString& name) {
        if (!m_globals)
            m_globals =
                readDeclarations(m_evidence.request().files, m_evidence.request().sources.value(0), Language::ZxBasic);
        const auto found = std::ranges::find(*m_globals, name, &Declaration::name);
        return found == m_globals->end() ? std::nullopt : found->value;
    }

    /// The type after the latest "name AS" or "name, other AS" in sight. It is empty where the code has never used the
    /// name, and there is none where it was used with no declaration.
    static std::optional<QByteArrayView> typeOf(const Token& variable, Tokens before) {
        std::optional<QByteArrayView> type = QByteArrayView("");
        std::optional<QByteArrayView> outside;
        for (TokenCursor cursor(before); !cursor.atEnd();) {
            const Token& token = cursor.take();
            if (token.isWord("end") && (cursor.accept("sub") || cursor.accept("function"))) {
                type = outside;
            } else if (isAnyOf(token, {"sub", "function"})) {
                outside = type;
            } else if (token.is(variable.text)) {
                TokenCursor list = cursor;
                while (list.accept(","))
                    list.take();
                if (list.accept("as"))
                    type = list.peek().text;
                else if (type && type->isEmpty())
                    type = std::nullopt;
            }
        }
        return type;
    }

    /// Whether the loop's body could end it, or changes its counter.
    static bool hasWayOut(TokenCursor cursor, const Token& counter) {
        Token last;
        for (int depth = 1; depth > 0 && !cursor.atEnd();) {
            const Token& token = cursor.take();
            const bool startsStatement = token.line != last.line || isAnyOf(last, {":", "let", "then", "else"});
            const bool endsProgram = token.isWord("end") && !isAnyOf(cursor.peek(), {"if", "while"});
            if (isAnyOf(token, {"exit", "return", "goto", "go", "stop"}) || endsProgram ||
                (startsStatement && token.is(counter.text) && cursor.peek().is("=")))
                return true;
            depth += (token.isWord("for") && !last.isWord("continue")) - token.isWord("next");
            last = token;
        }
        return false;
    }

    std::optional<Range> rangeOfCounter(const Token& counter, Tokens before, bool limitsFitAByte) {
        const std::optional<QByteArrayView> type = typeOf(counter, before);
        if (!type)
            return std::nullopt;
        if (type->compare("byte", Qt::CaseInsensitive) == 0)
            return Range{-128, 127};
        // ZX Basic gives a new variable the smallest type that holds the loop's numbers.
        const bool isInferred = type->isEmpty() && limitsFitAByte && !isUsedInAnotherFile(counter);
        return isInferred || type->compare("ubyte", Qt::CaseInsensitive) == 0 ? std::optional(Range{0, 255})
                                                                              : std::nullopt;
    }

    bool isUsedInAnotherFile(const Token& counter) {
        const QStringList files = m_evidence.builtFiles();
        return std::ranges::any_of(files, [&](const QString& name) {
            const Tokens code = m_evidence.file(name).code();
            return name != m_name && std::ranges::any_of(code, [&](const Token& t) { return t.is(counter.text); });
        });
    }

    void searchLoops(Tokens code) {
        for (TokenCursor cursor(code); !cursor.atEnd();) {
            const Tokens before = cursor.since(0);
            if (!cursor.take().isWord("for") || !cursor.peek(1).is("="))
                continue;
            const Token& counter = cursor.take();
            cursor.take();
            const std::optional<qint64> first = takeConstant(cursor, counter.line, "to");
            cursor.accept("to");
            const std::optional<qint64> last = takeConstant(cursor, counter.line, "step");
            const std::optional<qint64> step = cursor.accept("step") ? takeConstant(cursor, counter.line) : 1;
            if (!last || step.value_or(0) == 0 || (!first && std::abs(*step) != 1))
                continue;
            // The value that would end the loop.
            const qint64 beyond = first ? *first + ((*last - *first) / *step + 1) * *step : *last + *step;
            if ((beyond >= 0 && beyond <= 127) || (first && (*last - *first) * *step < 0))
                continue;
            const auto range = rangeOfCounter(counter, before, first.value_or(-1) >= 0 && *step > 0 && *step <= 255);
            if (!range || *last < range->least || *last > range->most ||
                (beyond >= range->least && beyond <= range->most) || hasWayOut(cursor, counter))
                continue;
            add("byte-for", counter, tr("This loop does not stop at %1.").arg(*last),
                {{"name", counter.toString()},
                 {"beyond", QString::number(beyond)},
                 {"least", QString::number(range->least)},
                 {"most", QString::number(range->most)}});
        }
    }

    /// With the project's own linker configuration, .org only renumbers labels. A .reloc shows that this is meant.
    void searchOrigins(Tokens code) {
        if (std::ranges::any_of(code, [](const Token& token) { return token.isWord("reloc"); }))
            return;
        for (TokenCursor cursor(code); !cursor.atEnd();) {
            if (!cursor.take().is(".") || !cursor.accept("org"))
                continue;
            const Token& origin = cursor.take();
            const Token& next = cursor.peek();
            if (!origin.integer() || next.line == origin.line)
                continue;
            const SourceLocation placed{m_name, cursor.peek(1).is(":") ? cursor.peek(2).line : next.line};
            const QList<LineRange>& lines = m_evidence.result().debugInfo.lines;
            const auto range = std::ranges::find(lines, placed, &LineRange::location);
            if (range != lines.end() && range->address != origin.integer())
                add("org-moves-nothing", origin,
                    tr("This code is loaded at %1, not at %2.")
                        .arg(QString::asprintf("$%04X", range->address), origin.toString()));
        }
    }

    Evidence& m_evidence;
    QString m_name;
    std::optional<QList<Declaration>> m_globals;
    QList<Trap> m_traps;
};

} // namespace

QList<Trap> findTraps(Evidence& evidence) {
    return TrapSearch(evidence).run();
}

} // namespace aula8::coach
