#include "compilers/build/declared_symbols.h"

#include "compilers/debuginfo/types.h"

namespace aula8 {

DeclaredSymbols::DeclaredSymbols(const BuildCopy& copy, Dialect dialect) {
    using Kind = Declaration::Kind;
    dialect.readsLocals = true;
    for (const QString& source : copy.sources()) {
        for (Declaration declaration : readDeclarations(copy.files(), source, copy.languageOf(source), dialect)) {
            const Kind kind = declaration.kind;
            if (!declaration.isDefinition || (kind != Kind::Variable && kind != Kind::Function && kind != Kind::Label))
                continue;
            declaration.location = copy.locate(declaration.location.file, declaration.location.line);
            for (LocalDeclaration& each : declaration.locals)
                each.local.location.file = declaration.location.file;
            m_byName[QString(declaration.name).remove('$')].append({source, declaration});
            for (Declaration local : declaration.statics) {
                local.location = copy.locate(local.location.file, local.location.line);
                m_byName[declaration.name + '.' + local.name].append({source, local});
            }
        }
    }
}

void DeclaredSymbols::describe(Symbol& symbol, const QString& source) const {
    const auto candidates = m_byName.value(symbol.name);
    if (candidates.isEmpty())
        return;
    const auto own = std::ranges::find_if(candidates, [&](const auto& candidate) { return candidate.first == source; });
    const Declaration& declaration = (own == candidates.end() ? candidates.first() : *own).second;
    symbol.location = declaration.location;
    if (symbol.type) {
        symbol.type = withEnumsOf(symbol.type, declaration.type);
        return;
    }
    symbol.type = declaration.type;
    symbol.kind = declaration.kind == Declaration::Kind::Variable   ? Symbol::Kind::Variable
                  : declaration.kind == Declaration::Kind::Function ? Symbol::Kind::Function
                                                                    : Symbol::Kind::Label;
}

QList<std::pair<QString, Declaration>> DeclaredSymbols::functions() const {
    QList<std::pair<QString, Declaration>> functions;
    for (const auto& namesakes : m_byName)
        for (const auto& [source, declaration] : namesakes)
            if (declaration.lastLine > 0)
                functions.append({source, declaration});
    return functions;
}

std::optional<QString> DeclaredSymbols::localCalled(const QString& joined) const {
    for (qsizetype split = 1; (split = joined.indexOf('_', split)) > 0; ++split)
        if (QString name = QString(joined).replace(split, 1, '.'); m_byName.contains(name))
            return name;
    return std::nullopt;
}

} // namespace aula8
