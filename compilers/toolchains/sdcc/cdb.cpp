#include "compilers/toolchains/sdcc/cdb.h"

#include "compilers/debuginfo/types.h"
#include "compilers/source/arithmetic.h"

#include <QHash>
#include <QMap>
#include <QRegularExpression>

namespace aula8::sdcc {
namespace {

/// The format is in the SDCC manual's "CDB File Format". A symbol is "scope$name$level$block", where the scope is G for
/// a global, Fmodule for a static and Lmodule.function for a local.
class CdbReader {
public:
    explicit CdbReader(const Locator& locate) : m_locate(locate) {}

    DebugInfo read(const QByteArray& text) {
        QString module;
        for (const QString& line : QString::fromLatin1(text).split('\n')) {
            const QString record = line.mid(2);
            if (line.startsWith("M:"))
                module = record;
            else if (line.startsWith("T:"))
                m_structs[module + '$' + record.section('$', 1).section('[', 0, 0)] = record;
            else if (line.startsWith("S:") || line.startsWith("F:"))
                readSymbol(record, module);
            else if (line.startsWith("L:"))
                readAddress(record);
        }
        DebugInfo info;
        for (auto symbol = m_addresses.cbegin(); symbol != m_addresses.cend(); ++symbol)
            if (!symbol.key().contains("$__"))
                info.symbols << symbolAt(symbol.key(), symbol.value());
        markInstructions();
        info.lines = lineRanges(m_marks);
        return info;
    }

    /// A record ends in ",B,1,-2" for the stack, and in ",R,0,0,[e,d]" for registers.
    CdbLocals locals() {
        CdbLocals locals;
        for (const auto& [module, record] : std::as_const(m_localRecords)) {
            const QStringList symbol = record.section('(', 0, 0).split('$');
            const QStringList place = record.section(')', -1).split(',');
            if (place.value(1) != "B" && place.value(1) != "R")
                continue;
            locals[symbol[0].mid(1)].append(
                {symbol.value(1), typeOf(record.section('(', 1).section(')', 0, 0), module), symbol.last().toInt(),
                 place[1] == "B" ? Local::Storage::Stack : Local::Storage::Register, place.value(3).toInt()});
        }
        return locals;
    }

private:
    struct Described {
        QString module;
        QString type; ///< "{28}DA2d,STcar:S"
    };

    /// A function's level and block are spelt differently in its two records, and only locals need them.
    static QString keyOf(const QString& symbol) { return symbol.startsWith('L') ? symbol : symbol.section('$', 0, 1); }

    void readSymbol(const QString& record, const QString& module) {
        const QString key = keyOf(record.section('(', 0, 0));
        const QString type = record.section('(', 1).section(')', 0, 0);
        if (key.startsWith('L'))
            m_localRecords.append({module, record});
        // An extern declaration may leave out an array's size.
        if (!m_described.contains(key) || m_described[key].type.startsWith("{0}"))
            m_described[key] = {module, type};
    }

    void readAddress(const QString& record) {
        const QString symbol = record.section(':', 0, -2);
        const int address = record.section(':', -1).toInt(nullptr, 16) & 0xFFFF;
        const QStringList parts = symbol.split('$');
        if (parts[0] == "C") {
            m_marks.append({address, m_locate(parts.value(1), parts.value(2).toInt())});
        } else if (parts[0] == "A") {
            readAssemblyLine(parts, address);
        } else if (symbol.startsWith('X')) {
            m_marks << LineMark{address + 1}; // A function's last instruction, which is usually RET.
        } else {
            m_addresses[keyOf(symbol)] = address;
        }
    }

    /// Only where each instruction starts is known. The last of a run is given one byte.
    void markInstructions() {
        constexpr int longestInstruction = 4;
        for (auto instruction = m_instructions.cbegin(); instruction != m_instructions.cend(); ++instruction) {
            m_marks << LineMark{instruction.key(), *instruction};
            const auto next = std::next(instruction);
            if (next == m_instructions.cend() || next.key() > instruction.key() + longestInstruction)
                m_marks << LineMark{instruction.key() + 1};
        }
    }

    void readAssemblyLine(const QStringList& parts, int address) {
        if (const SourceLocation location = m_locate(parts.value(1) + ".s", parts.value(2).toInt()); location.line > 0)
            m_instructions[address] = location;
    }

    Symbol symbolAt(const QString& key, int address) {
        const Described described = m_described[key];
        QString name = key.section('$', 1, 1);
        if (key.startsWith('L'))
            name.prepend(key.section('$', 0, 0).section('.', -1) + '.');
        if (described.type.isEmpty())
            return {name, Symbol::Kind::Label, static_cast<std::uint16_t>(address)};
        if (described.type.section('}', 1).startsWith("DF"))
            return {name, Symbol::Kind::Function, static_cast<std::uint16_t>(address)};
        return {name, Symbol::Kind::Variable, static_cast<std::uint16_t>(address),
                typeOf(described.type, described.module)};
    }

    /// The chain reads from the outside in: "DA2d,DG,SC:U" is an array of two pointers to unsigned char.
    TypePointer typeOf(const QString& text, const QString& module) {
        const QStringList chain = text.section('}', 1).section(':', 0, 0).split(',');
        const int size = text.mid(1).section('}', 0, 0).toInt();
        TypePointer type = baseType(chain.last(), text.endsWith(":S"), module, chain.size() == 1 ? size : 1);
        for (qsizetype index = std::min<qsizetype>(chain.size() - 2, maxNesting); index >= 0; --index) {
            const QString& link = chain[index];
            type = link.startsWith("DA") ? arrayOf(type, link.mid(2).remove('d').toInt())
                   : link == "DF"        ? renamed(unknownType(), type->name + "()")
                                         : pointerTo(type);
        }
        return type;
    }

    TypePointer baseType(const QString& code, bool isSigned, const QString& module, int size) {
        const QString sign = isSigned ? "" : "unsigned ";
        if (code == "SC")
            return integerType(isSigned ? "signed char" : "unsigned char", 1, isSigned);
        if (code == "SI" || code == "SS" || code.startsWith("SB"))
            return size == 8 ? integerType(sign + "long long", 8, isSigned)
                             : integerType(sign + "int", code.startsWith("SB") ? size : 2, isSigned);
        if (code == "SL")
            return integerType(sign + "long", 4, isSigned);
        if (code == "SF")
            return std::make_shared<Type>(Type{Type::Kind::Float, "float", 4, true});
        if (code.startsWith("ST"))
            return structType(code.mid(2), module);
        return code.isEmpty() ? integerType("bool", 1, false) : renamed(unknownType(), "void");
    }

    TypePointer structType(const QString& tag, const QString& module) {
        const QString key = module + '$' + tag;
        const QString name = tag.startsWith("__") ? "struct" : "struct " + tag;
        if (m_types.contains(key))
            return m_types[key];
        // This is what a member that points back to the struct will find.
        TypePointer unknown = m_types[key] = renamed(unknownType(), name);
        if (!m_structs.contains(key) || m_depth > maxNesting)
            return unknown;

        static const QRegularExpression member(R"(\(\{(\d{1,5})\}S:S\$(\w*)\$[^(]*\(([^)]*)\))");
        static const QRegularExpression bits(R"(\}SB(\d)\$(\d\d?))");
        Type type{Type::Kind::Struct, name};
        ++m_depth;
        for (const QRegularExpressionMatch& match : member.globalMatch(m_structs[key])) {
            const auto field = bits.match(match.captured(3));
            type.members.append({match.captured(2), match.captured(1).toInt(), typeOf(match.captured(3), module),
                                 field.captured(1).toInt(), field.captured(2).toInt()});
            type.size = std::max(type.size, type.members.last().offset + type.members.last().type->size);
        }
        --m_depth;
        return m_types[key] = std::make_shared<Type>(type);
    }

    const Locator& m_locate;
    QHash<QString, Described> m_described;
    QList<std::pair<QString, QString>> m_localRecords; ///< Each after its module.
    QMap<QString, int> m_addresses;
    QHash<QString, QString> m_structs;
    QHash<QString, TypePointer> m_types;
    QMap<int, SourceLocation> m_instructions;
    QList<LineMark> m_marks;
    int m_depth = 0;
};

} // namespace

DebugInfo parseCdb(const QByteArray& text, const Locator& locate, CdbLocals* locals) {
    CdbReader reader(locate);
    const DebugInfo info = reader.read(text);
    if (locals)
        *locals = reader.locals();
    return info;
}

} // namespace aula8::sdcc
