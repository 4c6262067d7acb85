#pragma once

#include <QStringList>

#include <memory>

namespace aula8 {

struct Type;
using TypePointer = std::shared_ptr<const Type>;

struct Member {
    QString name;
    int offset = 0;
    TypePointer type;
    int firstBit = 0;
    int bitCount = 0; ///< 0 unless it is a bit-field.
};

struct Enumerator {
    QString name;
    qint64 value = 0;
};

struct Type {
    enum class Kind { Unknown, Integer, Fixed, Float, Pointer, Array, Struct, String };

    Kind kind = Kind::Unknown;
    QString name; ///< As the source's language spells it: "unsigned char", "uByte".
    int size = 0; ///< In bytes.
    bool isSigned = false;
    TypePointer element = {}; ///< Of an array or a pointer.
    int count = 0;            ///< Of an array.
    int firstIndex = 0;       ///< BASIC arrays need not start at 0.
    QList<Member> members = {};
    QList<Enumerator> enumerators = {}; ///< Of an integer that is an enum.
};

struct SourceLocation {
    QString file; ///< Relative to the project; empty where there is no place to point at.
    int line = 0; ///< From 1.

    bool operator==(const SourceLocation&) const = default;
};

struct Symbol {
    enum class Kind { Variable, Function, Label };

    QString name; ///< As in the source, with no underscore added.
    Kind kind = Kind::Label;
    std::uint16_t address = 0; ///< Of an array's first element, also in BASIC.
    TypePointer type = {};     ///< Never null for a variable.
    SourceLocation location = {};
};

/// A parameter, or a variable that lasts for one call.
struct Local {
    enum class Storage {
        Stack,
        Register, ///< For some of the time or all of it, or else in a place that it shares.
        Omitted,
        Unknown,
    };

    QString name;
    TypePointer type;
    SourceLocation location;
    int firstLine = 0; ///< It has a value from the start of this line to the start of `lastLine`.
    int lastLine = 0;
    Storage storage = Storage::Unknown;
    int offset = 0; ///< From the return address, or from the last parameter where the routine has a software stack.
};

/// A function or a Sub.
struct Routine {
    QString name;
    SourceLocation location;
    int lastLine = 0;
    QList<Local> locals = {}; ///< The parameters come first.
    /// cc65 keeps a stack of its own. The routine itself pushes the last `pushedBytes` of its `parameterBytes`.
    bool hasSoftwareStack = false;
    int parameterBytes = 0;
    int pushedBytes = 0;
};

/// The code that one source line became.
struct LineRange {
    SourceLocation location;
    std::uint16_t address = 0;
    int size = 0;
};

/// Where the code of a line begins or, with no location, where the learner's code stops.
struct LineMark {
    int address = 0;
    SourceLocation location = {};
};

/// Each line runs up to the next mark. Of several marks at one address, the last that has a location counts.
QList<LineRange> lineRanges(QList<LineMark> marks);

struct DebugInfo {
    QList<Symbol> symbols;        ///< By address. A library's have no location.
    QList<LineRange> lines;       ///< By address; the learner's lines only.
    QStringList omitted = {};     ///< Variables that the compiler left out, as the program never reads them.
    QList<Routine> routines = {}; ///< The learner's.

    /// The learner's before a library's. A static inside a function is "function.name", or just "name" if no other has
    /// it.
    const Symbol* findSymbol(const QString& name) const;
    const LineRange* lineAt(std::uint16_t address) const;

    /// For drivers: puts both lists in order.
    void sort();
};

} // namespace aula8
