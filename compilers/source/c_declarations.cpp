#include "compilers/debuginfo/types.h"
#include "compilers/source/arithmetic.h"
#include "compilers/source/reading.h"

#include <QRegularExpression>

#include <algorithm>

namespace aula8 {
namespace {

bool isAnyOf(const Token& token, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](const char* word) { return token.is(word); });
}

bool isCTypeWord(const Token& token) {
    return isAnyOf(token, {"void", "char", "short", "int", "long", "signed", "unsigned", "float", "double", "_Bool"});
}

class CReader {
public:
    CReader(Tokens code, Reading& reading, int depth = 0) : m_cursor(code), m_reading(reading), m_depth(depth) {}

    void readAll() {
        while (!m_cursor.atEnd())
            readNext();
    }

    TypePointer readTypeName() {
        if (!isCTypeWord(m_cursor.peek()) && !m_cursor.peek().is("const") && !namedType(m_cursor.peek()))
            return {};
        const TypePointer type = readSpecifiers().type;
        return m_cursor.atEnd() ? type : TypePointer();
    }

private:
    struct Specifiers {
        TypePointer type;
        bool isTypedef = false;
        bool isExtern = false;
        bool isStatic = false;
    };

    struct Declarator {
        Token name;
        TypePointer type;
        bool isFunction = false;
        Tokens parameters;
    };

    void readNext() {
        const std::size_t start = m_cursor.position();
        const qsizetype first = m_reading.count();
        readDeclaration();
        if (m_cursor.position() == start)
            skipTokenOrGroup();
        m_reading.finish(first, spanOf(m_cursor.since(start)));
    }

    void readStatics() {
        const qsizetype first = m_reading.count();
        while (!m_cursor.atEnd()) {
            if (m_cursor.peek().is("static"))
                readNext();
            else
                m_cursor.take();
        }
        m_reading.makeLocal(first);
    }

    void skipTokenOrGroup() {
        if (isAnyOf(m_cursor.peek(), {"{", "("}))
            m_cursor.takeGroup();
        else
            m_cursor.take();
    }

    /// Qualifiers, and the compilers' own keywords such as __at(0x4000) and __z88dk_fastcall.
    bool skipQualifier() {
        const Token& token = m_cursor.peek();
        const bool hasArguments = isAnyOf(token, {"__at", "__sdcccall", "__preserves_regs", "__attribute__"});
        if (!hasArguments && !token.text.startsWith("__z88dk_") &&
            !isAnyOf(token, {"const",        "auto",      "volatile", "register",     "inline",     "restrict",
                             "_Noreturn",    "__naked",   "__sfr",    "__banked",     "__critical", "__interrupt",
                             "__smallc",     "__stdc",    "__LIB__",  "__FASTCALL__", "__CALLEE__", "__SAVEFRAME__",
                             "__fastcall__", "__cdecl__", "fastcall", "_REENTRANT"}))
            return false;
        m_cursor.take();
        if (hasArguments)
            skipTokenOrGroup();
        return true;
    }

    void skipQualifiers() {
        while (skipQualifier()) {
        }
    }

    void readDeclaration() {
        const std::size_t start = m_cursor.position();
        const Specifiers specifiers = readSpecifiers();
        const QString prefix = specifiers.type && m_cursor.since(start).back().is("}") ? specifiers.type->name
                                                                                       : spell(m_cursor.since(start));
        do {
            const std::size_t declaratorStart = m_cursor.position();
            Declarator declarator = readDeclarator(specifiers.type ? specifiers.type : unknownType());
            const bool hasBody = declarator.isFunction && m_cursor.peek().is("{");
            if (declarator.name.kind != Token::Kind::Name || (!specifiers.type && !hasBody))
                break;
            const QString signature = (prefix + ' ' + spell(m_cursor.since(declaratorStart))).trimmed();
            declare(specifiers, declarator, signature, hasBody);
            if (hasBody) {
                readBody(declarator.parameters);
                return;
            }
        } while (m_cursor.accept(","));
        m_cursor.accept(";");
    }

    void readBody(Tokens parameters) {
        const Tokens body = m_cursor.takeGroup();
        if (m_depth > 0)
            return;
        if (m_reading.dialect().readsLocals) {
            const int lastLine = m_cursor.since(0).back().line;
            const QList<LocalDeclaration> locals = readCLocals(parameters, body, lastLine, m_reading);
            m_reading.last().locals = locals;
            m_reading.last().lastLine = lastLine;
        }
        CReader(body, m_reading, 1).readStatics();
    }

    void declare(const Specifiers& specifiers, const Declarator& declarator, const QString& signature, bool hasBody) {
        using Kind = Declaration::Kind;
        const Kind kind = specifiers.isTypedef ? Kind::Type : declarator.isFunction ? Kind::Function : Kind::Variable;
        Declaration& declaration = m_reading.declare(kind, declarator.name);
        declaration.signature = signature;
        declaration.isStatic = specifiers.isStatic;
        declaration.isDefinition = kind == Kind::Function ? hasBody : !specifiers.isExtern;
        declaration.type = declarator.isFunction ? TypePointer() : declarator.type;
        if (kind == Kind::Type)
            m_reading.types[declaration.name] = declarator.type;
        if (kind != Kind::Variable || !m_cursor.accept("="))
            return;

        const Tokens tokens = takeInitialiser();
        if (tokens.empty())
            return;
        declaration.initialiser = m_reading.readInitialiser(tokens);
        const Type& type = *declarator.type;
        if (type.kind == Type::Kind::Array && type.count == 0)
            declaration.type = arrayOf(type.element, countElements(*type.element, *declaration.initialiser, tokens));
    }

    /// Stops at a word that can only begin a declaration, so that a missing '}' or ';' does not swallow the next one.
    Tokens takeInitialiser() {
        const std::size_t start = m_cursor.position();
        for (int braces = 0; !m_cursor.atEnd() && !m_cursor.peek().is(";");) {
            const Token& token = m_cursor.peek();
            if ((braces == 0 && token.is(",")) || isCTypeWord(token) ||
                isAnyOf(token, {"const", "static", "extern", "typedef", "struct", "enum"}))
                break;
            braces += token.is("{") - token.is("}");
            if (token.is("("))
                m_cursor.takeGroup();
            else
                m_cursor.take();
            if (token.is("}") && braces <= 0)
                break;
        }
        return m_cursor.since(start);
    }

    static qint64 countElements(const Type& element, const Initialiser& initialiser, Tokens tokens) {
        if (initialiser.kind == Initialiser::Kind::List) {
            const qint64 count = initialiser.items.size();
            const bool bracesAreLeftOut = count > 0 && initialiser.items[0].kind == Initialiser::Kind::Number;
            const qint64 each = bracesAreLeftOut ? std::max<qint64>({1, element.count, element.members.size()}) : 1;
            return (count + each - 1) / each;
        }
        static const QRegularExpression character(R"(\\x[0-9a-fA-F]+|\\[0-7]{1,3}|\\.|.)");
        qint64 length = 0;
        for (const Token& token : tokens) {
            if (token.kind != Token::Kind::String)
                return 0;
            for (auto found = character.globalMatch(QString::fromLatin1(token.text)); found.hasNext(); found.next())
                ++length;
            length -= 2;
        }
        return length + 1;
    }

    Specifiers readSpecifiers() {
        Specifiers specifiers;
        QStringList words;
        for (skipQualifiers(); m_cursor.peek().kind == Token::Kind::Name; skipQualifiers()) {
            const Token& token = m_cursor.peek();
            const bool hasType = specifiers.type || !words.isEmpty();
            if (isAnyOf(token, {"typedef", "extern", "static"})) {
                (token.is("typedef")  ? specifiers.isTypedef
                 : token.is("extern") ? specifiers.isExtern
                                      : specifiers.isStatic) = true;
                m_cursor.take();
            } else if (isCTypeWord(token)) {
                words << m_cursor.take().toString();
            } else if (!hasType && isAnyOf(token, {"struct", "union", "enum"})) {
                specifiers.type = readTaggedType();
            } else if (!hasType &&
                       (namedType(token) || m_cursor.peek(1).kind == Token::Kind::Name || m_cursor.peek(1).is("*"))) {
                const TypePointer known = namedType(m_cursor.take());
                specifiers.type = renamed(known ? known : unknownType(), token.toString());
            } else {
                break;
            }
        }
        if (!words.isEmpty())
            specifiers.type = builtInType(words);
        return specifiers;
    }

    TypePointer builtInType(const QStringList& words) const {
        const QString name = words.join(' ');
        if (words.contains("void"))
            return renamed(unknownType(), name);
        if (words.contains("float") || words.contains("double"))
            return std::make_shared<Type>(Type{Type::Kind::Float, name, m_reading.dialect().floatSize, true});
        if (words.contains("_Bool"))
            return integerType(name, 1, false);
        if (words.contains("char"))
            return integerType(name, 1,
                               words.size() == 1 ? m_reading.dialect().charIsSigned : words.contains("signed"));
        return integerType(name, 2 << std::min<qsizetype>(words.count("long"), 2), !words.contains("unsigned"));
    }

    /// A typedef of the program's, or one from the standard headers, which are not read.
    TypePointer namedType(const Token& token) const {
        const QString name = token.toString();
        if (const TypePointer type = m_reading.types.value(name))
            return type;
        static const QRegularExpression exact("^(u?)int(?:_least|_fast)?(8|16|32|64)_t$");
        if (const auto match = exact.match(name); match.hasMatch())
            return integerType(name, match.captured(2).toInt() / 8, match.capturedLength(1) == 0);
        if (isAnyOf(token, {"bool", "uchar"}))
            return integerType(name, 1, false);
        return isAnyOf(token, {"size_t", "uint", "uintptr_t"}) ? integerType(name, 2, false) : TypePointer();
    }

    TypePointer readTaggedType() {
        const Token& keyword = m_cursor.take();
        const Token tag = m_cursor.peek().kind == Token::Kind::Name ? m_cursor.take() : Token();
        const QString name = (keyword.toString() + ' ' + tag.toString()).trimmed();
        TypePointer type =
            m_reading.types.value(name, keyword.is("enum") ? enumType(name, {}) : renamed(unknownType(), name));
        if (!m_cursor.peek().is("{"))
            return type;

        CReader body(m_cursor.takeGroup(), m_reading, m_depth + 1);
        if (keyword.is("enum"))
            type = enumType(name, body.readEnumerators());
        else if (m_depth < maxNesting)
            type = body.readMembers(name, keyword.is("union"));
        if (tag.kind == Token::Kind::Name) {
            Declaration& declaration = m_reading.declare(Declaration::Kind::Type, tag);
            declaration.signature = name;
            declaration.type = m_reading.types[name] = type;
        }
        return type;
    }

    /// A compiler that gives an enum one byte takes two where the values need them.
    TypePointer enumType(const QString& name, const QList<Enumerator>& enumerators) const {
        const auto allWithin = [&](qint64 lowest, qint64 highest) {
            return std::ranges::all_of(
                enumerators, [&](const Enumerator& each) { return each.value >= lowest && each.value <= highest; });
        };
        const bool canBeByte = m_reading.dialect().enumSize == 1;
        const bool isUnsigned = canBeByte && allWithin(0, 0xFFFF);
        const bool isByte = canBeByte && (allWithin(0, 255) || allWithin(-128, 127));
        Type type{Type::Kind::Integer, name, isByte ? 1 : 2, !isUnsigned};
        type.enumerators = enumerators;
        return std::make_shared<Type>(type);
    }

    QList<Enumerator> readEnumerators() {
        QList<Enumerator> enumerators;
        for (std::optional<qint64> next = 0; !m_cursor.atEnd(); m_cursor.take()) {
            const Tokens item = m_cursor.takeItem();
            if (item.empty() || item[0].kind != Token::Kind::Name)
                continue;
            Declaration& constant = m_reading.declare(Declaration::Kind::Constant, item[0]);
            constant.signature = constant.name;
            if (item.size() > 2)
                constant.initialiser = m_reading.readInitialiser(item.subspan(2));
            constant.value = constant.initialiser ? constant.initialiser->value : next;
            next = constant.value ? std::optional(static_cast<qint32>(*constant.value) + 1LL) : std::nullopt;
            if (constant.value)
                enumerators.append({constant.name, m_reading.constants[constant.name] = *constant.value});
        }
        return enumerators;
    }

    /// These compilers pad nothing. A member of unknown size, or a bit-field, whose packing each compiler chooses,
    /// makes the whole type unknown.
    TypePointer readMembers(const QString& name, bool isUnion) {
        Type type{Type::Kind::Struct, name};
        while (!m_cursor.atEnd()) {
            const TypePointer base = readSpecifiers().type;
            do {
                const Declarator member = readDeclarator(base ? base : unknownType());
                const int offset = isUnion ? 0 : type.size;
                if (member.type->size == 0 || m_cursor.peek().is(":") || offset > maxTypeSize)
                    return renamed(unknownType(), name);
                type.members.append({member.name.toString(), offset, member.type});
                type.size = std::max(type.size, offset + member.type->size);
            } while (m_cursor.accept(","));
            m_cursor.take();
        }
        return std::make_shared<Type>(type);
    }

    Declarator readDeclarator(TypePointer type) {
        skipQualifiers();
        for (int stars = 0; stars < maxNesting && m_cursor.accept("*"); ++stars, skipQualifiers())
            type = pointerTo(type);
        Declarator declarator;
        Tokens inner;
        if (m_cursor.peek().is("(") && m_cursor.peek(1).is("*"))
            inner = m_cursor.takeGroup();
        else if (m_cursor.peek().kind == Token::Kind::Name && !isCTypeWord(m_cursor.peek()))
            declarator.name = m_cursor.take();

        if (m_cursor.peek().is("(")) {
            declarator.parameters = m_cursor.takeGroup();
            declarator.isFunction = true;
            type = renamed(unknownType(), type->name + "()");
        }
        QList<qint64> counts;
        while (m_cursor.peek().is("[") && counts.size() < maxNesting)
            counts.prepend(m_reading.valueOf(m_cursor.takeGroup()).value_or(0));
        for (const qint64 count : counts)
            type = arrayOf(type, count);
        skipQualifiers();
        declarator.type = type;
        return inner.empty() || m_depth >= maxNesting ? declarator
                                                      : CReader(inner, m_reading, m_depth + 1).readDeclarator(type);
    }

    TokenCursor m_cursor;
    Reading& m_reading;
    int m_depth;
};

} // namespace

void readCDeclarations(Tokens code, Reading& reading) {
    CReader(code, reading).readAll();
}

void readCStatement(Tokens statement, Reading& reading) {
    CReader(statement, reading, 1).readAll();
}

TypePointer readCTypeName(Tokens body, Reading& reading) {
    const bool definesType = std::ranges::any_of(body, [](const Token& token) { return token.is("{"); });
    return definesType ? TypePointer() : CReader(body, reading).readTypeName();
}

} // namespace aula8
