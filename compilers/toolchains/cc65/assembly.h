#pragma once

#include "compilers/build/build_copy.h"
#include "compilers/source/tokens.h"

#include <map>

namespace aula8::cc65 {

/// One line of ca65 source, less its label.
struct Statement {
    enum class Kind {
        Other,
        Instruction, ///< Or the use of a macro.
        Data,
        Space,   ///< .res with no value to fill it with.
        Origin,  ///< .org or "* ="
        Reloc,   ///< The end of an .org.
        Segment, ///< .segment, .code, .bss and the like.
        Include,
    };

    Kind kind = Kind::Other;
    QString file; ///< In the build copy.
    Tokens tokens;
    int elementSize = 1; ///< Of data.
    bool inMacro = false;

    int line() const { return tokens.front().line; }
    /// The text in quotes that a segment or an include has.
    QString quoted() const;
};

/// The assembly in a build, read just far enough to tell code from data.
class Assembly {
public:
    explicit Assembly(const BuildCopy& copy);

    const BuildCopy& copy() const { return m_copy; }
    /// As the assembler meets them, through includes; each file only once.
    const QList<const Statement*>& inOrder() const { return m_inOrder; }
    /// Null where the line has none.
    const Statement* at(const QString& file, int line) const;

private:
    struct File {
        QByteArray text;
        QList<Token> tokens;
        std::map<int, Statement> statements;
    };

    void read(const QString& name, int depth);

    const BuildCopy& m_copy;
    std::map<QString, File> m_files;
    QList<const Statement*> m_inOrder;
};

} // namespace aula8::cc65
