#include "compilers/toolchains/sdcc/inline_assembly.h"

#include "compilers/source/declarations.h"

#include <QRegularExpression>

#include <ranges>

namespace aula8::sdcc {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

QString respellOperand(const QString& mnemonic, QString operand) {
    static const QRegularExpression dollarHex(R"(\$([0-9a-f]+)\b)", anyCase);
    static const QRegularExpression suffixHex(R"(\b(\d[0-9a-f]*)h\b)", anyCase);
    static const QRegularExpression binary(R"((?<![\w)])[%@]([01]+)\b)");
    operand = operand.trimmed().replace(dollarHex, "0x\\1").replace(suffixHex, "0x\\1").replace(binary, "0b\\1");

    // SDCC marks a constant with '#'. Registers and whatever is in brackets are not constants.
    static const QStringList takeConstants{"ld", "add", "adc", "sub", "sbc", "and", "or", "xor", "cp"};
    static const QRegularExpression noConstant(R"(^([abcdehlir]|af|bc|de|hl|sp|i[xy][hl]?|#.*|.*\))$)", anyCase);
    return takeConstants.contains(mnemonic) && !operand.contains(noConstant) ? '#' + operand : operand;
}

QString respellLine(const QString& line) {
    static const QRegularExpression dottedLabel(R"(^\.(?!(?:db|dw|ds|ascii|globl|area)\b)(\w+))");
    static const QRegularExpression instruction(R"(^(\s*(?:\w+:+\s*)?)([a-z]+)\s+([^;\s][^;]*))", anyCase);
    static const QMap<QString, QString> directives{{"defb", ".db"},    {"defw", ".dw"},      {"defs", ".ds"},
                                                   {"defm", ".ascii"}, {"extern", ".globl"}, {"public", ".globl"}};
    QString labelled = QString(line).replace(dottedLabel, "\\1: ");
    const auto match = instruction.match(labelled);
    if (!match.hasMatch())
        return labelled;
    const QString mnemonic = match.captured(2).toLower();
    QStringList operands = match.captured(3).split(',');
    if (!match.captured(3).contains('"') && !match.captured(3).contains("','"))
        for (QString& operand : operands)
            operand = respellOperand(mnemonic, operand);
    return match.captured(1) + directives.value(mnemonic, mnemonic) + ' ' + operands.join(',');
}

QByteArray respellLines(const QByteArray& text, const QString& lineEnd) {
    QStringList lines = QString::fromLatin1(text).split(lineEnd);
    for (QString& line : lines)
        line = respellLine(line);
    return lines.join(lineEnd).toLatin1();
}

QByteArray respellZ88dkAssembly(const QByteArray& source) {
    QByteArray respelt;
    int copied = 0;
    const auto replace = [&](int start, int end, const QByteArray& text) {
        respelt += source.mid(copied, start - copied) + text;
        copied = end;
    };
    const QList<Token> tokens = tokenize(source, Language::C);
    int openBraces = 0;
    for (TokenCursor cursor(tokens); !cursor.atEnd();) {
        const Token& token = cursor.take();
        openBraces += token.is("{") - token.is("}");
        if (token.is("asm") && cursor.peek().is("(") && cursor.peek(1).kind == Token::Kind::String &&
            cursor.peek(2).is(")")) {
            const Span code{cursor.peek(1).start + 1, cursor.peek(1).span().length - 2};
            replace(code.start, code.end(),
                    respellLines(source.mid(code.start, code.length).replace("\\t", " "), "\\n"));
        } else if (token.is("#") && cursor.peek().is("asm")) {
            const int start = cursor.take().span().end();
            while (!cursor.atEnd() && !(cursor.peek().is("#") && cursor.peek(1).is("endasm")))
                cursor.take();
            if (cursor.atEnd())
                break;
            const QByteArray block =
                "__asm" + respellLines(source.mid(start, cursor.peek().start - start), "\n") + "__endasm;";
            // SDCC takes assembly only inside a function.
            const QByteArray holder =
                "static void __block_" + QByteArray::number(qHash(block, 0) ^ token.line) + "(void) __naked { ";
            replace(token.start, cursor.peek(1).span().end(), openBraces > 0 ? block : holder + block + " }");
        }
    }
    return respelt + source.mid(copied);
}

QString codeOf(const QByteArray& text) {
    return spell(tokenize(text, Language::C));
}

/// Statements such as "x;" and "(void)x;" only quieten the compiler.
bool isAllAssembly(const QByteArray& body) {
    static const QRegularExpression noCode(
        R"(__asm\b.*?__endasm|(__asm__|asm) ?\( ?"[^"]*" ?\)|(\( ?void ?\))? ?\w+ ?;|[{};\s])",
        QRegularExpression::DotMatchesEverythingOption);
    return codeOf(body).remove(noCode).isEmpty();
}

/// A frame would lie on top of the arguments, and of the address that a RET of the function's own looks for.
bool expectsNoFrame(const QByteArray& function) {
    static const QRegularExpression returns(R"(\bret\b)", anyCase);
    static const QRegularExpression knowsTheStack(R"(\b(ix|sp|__sdcccall)\b)", anyCase);
    const ArgumentAccess access = argumentAccessOf(function);
    if (access == ArgumentAccess::NoAssembly || access == ArgumentAccess::TopOfStack)
        return access == ArgumentAccess::TopOfStack;
    const QString code = codeOf(function);
    return code.contains(returns) && !code.contains(knowsTheStack);
}

QByteArray withoutUnwantedFrames(QByteArray source) {
    const QList<Declaration> declarations = readDeclarations(source, Language::C);
    // From the end, so that each change leaves the earlier spans true.
    for (const Declaration& function : std::views::reverse(declarations)) {
        if (function.kind != Declaration::Kind::Function || !function.isDefinition ||
            function.signature.contains("__naked"))
            continue;
        const QByteArray text = source.mid(function.span.start, function.span.length);
        if (!text.endsWith('}') || !expectsNoFrame(text))
            continue;
        const QList<Token> tokens = tokenize(text, Language::C);
        const int opening = std::ranges::find_if(tokens, [](const Token& token) { return token.is("{"); })->start;
        if (isAllAssembly(text.mid(opening)))
            source.insert(function.span.end() - 1, "__asm__(\"ret\");")
                .insert(function.span.start + opening, " __naked ");
    }
    return source;
}

} // namespace

QByteArray adaptInlineAssembly(const QByteArray& source) {
    return source.contains("asm") ? withoutUnwantedFrames(respellZ88dkAssembly(source)) : source;
}

ArgumentAccess argumentAccessOf(const QByteArray& text) {
    static const QRegularExpression assembly(R"(\b(__asm|__asm__|asm)\b)");
    static const QRegularExpression stack(R"((?:\b|\\[nt])(push|pop|sp|ix)\b)", anyCase);
    static const QRegularExpression aboveReturnAddress(R"(\bld (hl|iy|ix) ?, ?#2\s+add \1 ?, ?sp)", anyCase);
    const QString code = text.contains("asm") ? codeOf(text) : QString();
    if (!code.contains(assembly))
        return ArgumentAccess::NoAssembly;
    if (code.contains("__sdcccall") || code.contains("__z88dk_fastcall"))
        return ArgumentAccess::Elsewhere;
    const QString firstUse = stack.match(code).captured(1).toLower();
    if (firstUse.isEmpty())
        return ArgumentAccess::NotOnTheStack;
    return firstUse == "pop" || code.contains(aboveReturnAddress) ? ArgumentAccess::TopOfStack
                                                                  : ArgumentAccess::Elsewhere;
}

} // namespace aula8::sdcc
