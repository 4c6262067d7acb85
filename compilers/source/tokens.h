#pragma once

#include "compilers/source/language.h"

#include <QByteArray>
#include <QList>

#include <optional>
#include <span>

namespace aula8 {

/// A run of bytes in a source's UTF-8 text.
struct Span {
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
    bool operator==(const Span&) const = default;
};

struct Token {
    enum class Kind { Name, Number, String, Character, Symbol, LineEnd, End };

    Kind kind = Kind::End;
    QByteArrayView text; ///< Points into the source, which must outlive it.
    int start = 0;
    int line = 0;
    bool zeroMeansOctal = false; ///< 010 is eight in C, and ten in the other languages.

    Span span() const { return {start, static_cast<int>(text.size())}; }
    /// Ignores case, as BASIC and assemblers do.
    bool isWord(QByteArrayView word) const { return text.compare(word, Qt::CaseInsensitive) == 0; }
    bool is(QByteArrayView exactly) const { return text == exactly; }
    QString toString() const { return QString::fromUtf8(text); }
    /// Of a whole number in any base that the languages spell, or of a character constant.
    std::optional<qint64> integer() const;
};

using Tokens = std::span<const Token>;

/// Leaves out spaces, comments and continued line ends, and finishes with a LineEnd. Any bytes will do: a string that
/// is left open ends with its line.
QList<Token> tokenize(QByteArrayView source, Language language);

/// Each line's tokens, without the LineEnd. Empty lines are left out.
QList<Tokens> splitLines(const QList<Token>& tokens);

/// From the first token to the last. There must be one.
Span spanOf(Tokens tokens);
/// The source text of the tokens, with one space wherever anything lay between two of them.
QString spell(Tokens tokens);

/// Walks over tokens, and shows End tokens past the last.
class TokenCursor {
public:
    explicit TokenCursor(Tokens tokens) : m_tokens(tokens) {}

    bool atEnd() const { return m_position >= m_tokens.size(); }
    std::size_t position() const { return m_position; }
    void moveTo(std::size_t position) { m_position = position; }
    Tokens since(std::size_t position) const { return m_tokens.subspan(position, m_position - position); }

    const Token& peek(std::size_t ahead = 0) const;
    const Token& take();
    /// Takes the next token if it is that word or symbol, in any case.
    bool accept(QByteArrayView word);
    /// Takes an opening bracket and all up to its partner, and returns what lay between them.
    Tokens takeGroup();
    /// Takes all before a ',', a ';' or a closing bracket that is not inside brackets.
    Tokens takeItem();

private:
    Tokens m_tokens;
    std::size_t m_position = 0;
};

} // namespace aula8
