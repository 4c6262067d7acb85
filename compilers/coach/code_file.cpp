#include "compilers/coach/code_file.h"

#include "compilers/support/source_text.h"

#include <QString>

namespace aula8::coach {
namespace {

QByteArrayView outlineOf(const Token& token) {
    if (token.kind != Token::Kind::String && token.kind != Token::Kind::Character)
        return token.text;
    if (token.text.size() < 2 || token.text.back() != token.text.front())
        return token.text.first(1);
    if (token.kind == Token::Kind::String)
        return "\"\"";
    const QString inside = token.toString().chopped(1).mid(1);
    return inside.size() > 1 && !inside.startsWith('\\') ? "'text'" : "'c'";
}

} // namespace

CodeFile::CodeFile(const QByteArray& file, Language language)
    : m_language(language), m_text(SourceText::decode(file).utf8), m_tokens(tokenize(m_text, language)) {
    int hiddenDepth = 0;
    for (const Tokens line : splitLines(m_tokens)) {
        TokenCursor cursor(line);
        const bool isDirective = cursor.accept("#");
        if (hiddenDepth > 0) {
            if (isDirective && isAnyOf(cursor.peek(), {"if", "ifdef", "ifndef"}))
                ++hiddenDepth;
            else if (isDirective && (cursor.accept("endif") || (hiddenDepth == 1 && cursor.accept("else"))))
                --hiddenDepth;
        } else if (isDirective && cursor.accept("if") && cursor.accept("0") && cursor.atEnd()) {
            hiddenDepth = 1;
        } else {
            m_lines << line;
            if (!isDirective)
                std::ranges::copy(line, std::back_inserter(m_code));
        }
    }
}

Tokens CodeFile::lineAt(int number) const {
    const auto found = std::ranges::lower_bound(m_lines, number, {}, [](Tokens line) { return line.back().line; });
    return found != m_lines.end() && found->front().line <= number ? *found : Tokens();
}

QString outline(Tokens line) {
    QByteArray text;
    int end = 0;
    for (const Token& token : line) {
        if (!text.isEmpty() && token.start > end)
            text += ' ';
        text += outlineOf(token);
        end = token.span().end();
    }
    return QString::fromUtf8(text);
}

bool isAnyOf(const Token& token, std::initializer_list<QByteArrayView> words) {
    return std::ranges::any_of(words, [&](QByteArrayView word) { return token.isWord(word); });
}

} // namespace aula8::coach
