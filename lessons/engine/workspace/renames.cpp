#include "lessons/engine/workspace/renames.h"

#include "compilers/source/declarations.h"
#include "compilers/support/source_text.h"

namespace aula8 {
namespace {

/// For each line that uses any of `names`: the line with a gap for each of them and for each number, and the names.
QMultiMap<QString, QStringList> linesUsing(const QSet<QString>& names, const Files& files, const Target& target) {
    QMultiMap<QString, QStringList> uses;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const Language language = target.languageOf(file.key());
        if (language == Language::Text)
            continue;
        const QByteArray text = SourceText::decode(*file).utf8;
        const QList<Token> tokens = tokenize(text, language);
        for (const Tokens line : splitLines(tokens)) {
            QString pattern;
            QStringList used;
            for (const Token& token : line) {
                const bool isWanted = names.contains(token.toString());
                pattern += isWanted ? "? " : token.kind == Token::Kind::Number ? "0 " : token.toString() + ' ';
                if (isWanted)
                    used << token.toString();
            }
            if (!used.isEmpty())
                uses.insert(pattern, used);
        }
    }
    return uses;
}

} // namespace

QSet<QString> declaredNames(const Files& files, const Target& target) {
    QSet<QString> names;
    for (auto file = files.begin(); file != files.end(); ++file)
        if (const Language language = target.languageOf(file.key()); language != Language::Text)
            for (const Declaration& declaration : readDeclarations(SourceText::decode(*file).utf8, language))
                names << declaration.name;
    return names;
}

Renames::Renames(const Files& reference, const Files& own, const Files& later, const Target& target) {
    const QSet<QString> referenceNames = declaredNames(reference, target);
    const QSet<QString> ownNames = declaredNames(own, target);
    const auto gone = linesUsing(referenceNames - ownNames, reference, target);
    const auto fresh = linesUsing(ownNames - referenceNames - declaredNames(later, target), own, target);

    // Lines of the same pattern are paired in their order, and each pair votes.
    QMap<std::pair<QString, QString>, int> votes;
    for (const QString& pattern : gone.uniqueKeys()) {
        const QList<QStringList> before = gone.values(pattern);
        const QList<QStringList> after = fresh.values(pattern);
        for (qsizetype line = 0; line < std::min(before.size(), after.size()); ++line)
            for (qsizetype name = 0; name < std::min(before[line].size(), after[line].size()); ++name)
                votes[{before[line][name], after[line][name]}] += before.size() == after.size() ? 2 : 1;
    }
    auto pairs = votes.keys();
    std::ranges::stable_sort(pairs, std::greater(), [&](const auto& pair) { return votes.value(pair); });
    for (const auto& [name, newName] : pairs)
        if (!m_ownNames.contains(name) && m_ownNames.key(newName).isEmpty())
            m_ownNames[name] = newName;
}

QByteArray Renames::appliedTo(const QByteArray& code, Language language) const {
    QByteArray renamed;
    qsizetype copied = 0;
    for (const Token& token : tokenize(code, language)) {
        if (token.kind == Token::Kind::Name) {
            renamed += code.sliced(copied, token.start - copied) + ownName(token.toString()).toUtf8();
            copied = token.span().end();
        }
    }
    return renamed + code.sliced(copied);
}

} // namespace aula8
