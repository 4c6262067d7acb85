#include "compilers/toolchains/cc65/assembly.h"

#include <QHash>

namespace aula8::cc65 {
namespace {

using Kind = Statement::Kind;

/// "name:", "@name:" or ":", but not the ":+" in "bne :+", nor "name := value" or "scope::name".
Tokens withoutLabel(Tokens line) {
    const std::size_t colon = line[0].is(":") ? 0 : line[0].is("@") ? 2 : 1;
    if (colon >= line.size() || !line[colon].is(":"))
        return line;
    const Tokens rest = line.subspan(colon + 1);
    const bool continues = !rest.empty() && (rest[0].is("+") || rest[0].is("-") || rest[0].is("=") || rest[0].is(":"));
    return continues ? line : rest;
}

QByteArray directiveOf(Tokens tokens) {
    return tokens.size() >= 2 && tokens[0].is(".") ? tokens[1].text.toByteArray().toLower() : QByteArray();
}

Kind kindOf(Tokens tokens) {
    static const QHash<QByteArray, Kind> directives{
        {"addr", Kind::Data},    {"asciiz", Kind::Data},  {"byt", Kind::Data},         {"byte", Kind::Data},
        {"dbyt", Kind::Data},    {"dword", Kind::Data},   {"hibytes", Kind::Data},     {"incbin", Kind::Data},
        {"lobytes", Kind::Data}, {"word", Kind::Data},    {"res", Kind::Space},        {"tag", Kind::Space},
        {"org", Kind::Origin},   {"reloc", Kind::Reloc},  {"include", Kind::Include},  {"segment", Kind::Segment},
        {"bss", Kind::Segment},  {"code", Kind::Segment}, {"zeropage", Kind::Segment}, {"rodata", Kind::Segment},
        {"data", Kind::Segment},
    };
    const auto has = [&](std::size_t index, QByteArrayView text) {
        return index < tokens.size() && tokens[index].is(text);
    };
    if (has(0, "*") && has(1, "="))
        return Kind::Origin;
    if (tokens[0].kind == Token::Kind::Name) {
        const bool assigns = has(1, "=") || (has(1, ":") && has(2, "=")) ||
                             (has(1, ".") && tokens.size() > 2 && tokens[2].isWord("set"));
        return assigns ? Kind::Other : tokens[0].is("scrcode") ? Kind::Data : Kind::Instruction;
    }
    const Kind kind = directives.value(directiveOf(tokens), Kind::Other);
    const bool hasFill = std::ranges::any_of(tokens, [](const Token& token) { return token.is(","); });
    return kind == Kind::Space && hasFill ? Kind::Data : kind;
}

} // namespace

QString Statement::quoted() const {
    return tokens.size() > 2 && tokens[2].kind == Token::Kind::String ? tokens[2].toString().remove('"') : QString();
}

Assembly::Assembly(const BuildCopy& copy) : m_copy(copy) {
    for (const QString& source : copy.sources())
        read(source, 0);
}

void Assembly::read(const QString& name, int depth) {
    constexpr int deepestInclude = 256; // Past ca65's own limit.
    if (m_copy.languageOf(name) != Language::Asm6502 || m_files.contains(name) || depth > deepestInclude)
        return;
    File& file = m_files[name];
    file.text = m_copy.files()[name];
    file.tokens = tokenize(file.text, Language::Asm6502);

    bool inMacro = false;
    int openTypes = 0; // The members of a .struct or an .enum look like data and instructions.
    for (const Tokens line : splitLines(file.tokens)) {
        const Tokens tokens = withoutLabel(line);
        if (tokens.empty())
            continue;
        const QByteArray directive = directiveOf(tokens);
        inMacro = directive == "macro" || directive == "mac" || (inMacro && !directive.startsWith("endmac"));
        openTypes += directive == "struct" || directive == "union" || directive == "enum";
        openTypes -= directive == "endstruct" || directive == "endunion" || directive == "endenum";
        const int elementSize = directive == "dword" ? 4 : directive == "word" || directive == "addr" ? 2 : 1;
        const Statement& statement = file.statements[tokens[0].line] = {openTypes > 0 ? Kind::Other : kindOf(tokens),
                                                                        name, tokens, elementSize, inMacro};
        m_inOrder << &statement;
        if (statement.kind == Kind::Include)
            read(statement.quoted(), depth + 1);
    }
}

const Statement* Assembly::at(const QString& file, int line) const {
    const auto found = m_files.find(file);
    if (found == m_files.end())
        return nullptr;
    const auto statement = found->second.statements.find(line);
    return statement == found->second.statements.end() ? nullptr : &statement->second;
}

} // namespace aula8::cc65
