#include "compilers/source/includes.h"

#include <QDir>
#include <QHash>

namespace aula8 {
namespace {

Include namedBetween(const Token& opening, int end) {
    const Span span{opening.start + 1, end - opening.start - 1};
    return {QString::fromUtf8(opening.text.data() + 1, span.length), span, opening.line};
}

bool isClosedString(const Token& token) {
    return token.kind == Token::Kind::String && token.text.size() > 2 && token.text.endsWith('"');
}

} // namespace

std::optional<Include> includeOn(Tokens line) {
    for (TokenCursor cursor(line); !cursor.atEnd();) {
        const Token& word = cursor.take();
        const bool isBinary = word.isWord("incbin") || word.isWord("binary");
        if (word.kind != Token::Kind::Name || !(isBinary || word.isWord("include")))
            continue;
        cursor.accept("once");

        const Token& opening = cursor.take();
        // SDCC's assembler also takes a name between slashes.
        const QByteArrayView closer = opening.is("<") ? ">" : opening.is("/") ? "/" : "";
        const auto closing = std::ranges::find_if(
            line, [&](const Token& token) { return token.start > opening.start + 1 && token.is(closer); });
        const bool isBracketed = !closer.isEmpty() && closing != line.end();
        if (!isBracketed && !isClosedString(opening))
            return std::nullopt;
        Include include = namedBetween(opening, isBracketed ? closing->start : opening.span().end() - 1);
        include.isBinary = isBinary;
        include.isAngled = opening.is("<");
        return include;
    }
    return std::nullopt;
}

QList<Include> findIncludes(const QList<Token>& tokens) {
    QList<Include> includes;
    QMultiHash<QByteArray, Include> defined;
    for (const Tokens line : splitLines(tokens)) {
        const auto isDirective = [&](const char* word, std::size_t length) {
            return line.size() == length && line[0].is("#") && line[1].is(word) && line[2].kind == Token::Kind::Name;
        };
        if (const auto include = includeOn(line)) {
            includes << *include;
        } else if (isDirective("define", 4) && isClosedString(line[3])) {
            defined.insert(line[2].text.toByteArray(), namedBetween(line[3], line[3].span().end() - 1));
        } else if (isDirective("include", 3)) {
            includes << defined.values(line[2].text.toByteArray());
            defined.remove(line[2].text.toByteArray());
        }
    }
    std::ranges::sort(includes, {}, [](const Include& include) { return include.span.start; });
    return includes;
}

bool leavesFolder(const QString& path) {
    const QString clean = QDir::cleanPath(path);
    return QDir::isAbsolutePath(clean) || clean == ".." || clean.startsWith("../");
}

QStringList includeCandidates(const QString& from, const QString& name) {
    const QString path = QString(name).replace('\\', '/');
    if (QDir::isAbsolutePath(path))
        return {};
    QStringList candidates{QDir::cleanPath(from.left(from.lastIndexOf('/') + 1) + path), QDir::cleanPath(path)};
    candidates.removeDuplicates();
    candidates.removeIf(leavesFolder);
    return candidates;
}

QString findIncluded(const Files& files, const QString& from, const QString& name) {
    for (const QString& candidate : includeCandidates(from, name)) {
        if (files.contains(candidate))
            return candidate;
        for (auto file = files.keyBegin(); file != files.keyEnd(); ++file)
            if (file->compare(candidate, Qt::CaseInsensitive) == 0)
                return *file;
    }
    return {};
}

} // namespace aula8
