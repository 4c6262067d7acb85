#pragma once

#include "compilers/build/build_copy.h"
#include "compilers/source/declarations.h"

#include <QHash>

namespace aula8 {

/// The functions, variables and labels that a build's C and BASIC sources define, for what a compiler's own debug
/// information leaves out.
class DeclaredSymbols {
public:
    DeclaredSymbols(const BuildCopy& copy, Dialect dialect);

    /// Gives a symbol the place of its declaration and, unless it has a type, its kind and type. A static inside a
    /// function is called "function.name". `source`, a name in the build copy, tells statics of one name apart.
    void describe(Symbol& symbol, const QString& source = {}) const;

    /// "function.name" for "function_name", if there is such a static.
    std::optional<QString> localCalled(const QString& joined) const;

    /// Those in C, with their locals, each with the source that brings it in.
    QList<std::pair<QString, Declaration>> functions() const;

private:
    QHash<QString, QList<std::pair<QString, Declaration>>> m_byName; ///< Each with its source.
};

} // namespace aula8
