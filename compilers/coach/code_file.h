#pragma once

#include "compilers/source/tokens.h"

namespace aula8::coach {

/// A source as lines of tokens, with no comments and nothing that `#if 0` hides. A continued line counts as one.
class CodeFile {
public:
    CodeFile(const QByteArray& file, Language language);

    Language language() const { return m_language; }
    const QList<Tokens>& lines() const { return m_lines; }
    /// Empty where the line has no code.
    Tokens lineAt(int number) const;
    /// All but line ends and preprocessor lines.
    Tokens code() const { return {m_code.constData(), static_cast<std::size_t>(m_code.size())}; }

private:
    Language m_language;
    QByteArray m_text;
    QList<Token> m_tokens;
    QList<Tokens> m_lines;
    QList<Token> m_code;
};

/// A line as patterns see it: single spaces, and nothing inside quotes. A string is "", a character is 'c', several
/// characters in single quotes are 'text', and a quote that is never closed stands alone.
QString outline(Tokens line);

bool isAnyOf(const Token& token, std::initializer_list<QByteArrayView> words);

} // namespace aula8::coach
