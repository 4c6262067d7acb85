#include "compilers/toolchains/cc65/symbols.h"

#include "compilers/build/declared_symbols.h"
#include "compilers/debuginfo/types.h"
#include "compilers/toolchains/cc65/locals.h"

#include <QFileInfo>

#include <set>

namespace aula8::cc65 {
namespace {

using Kind = Statement::Kind;
using Record = DbgFile::Record;

constexpr int lineOfMacro = 2; // A line's type; those of C are 1, and plain assembly has none.

TypePointer dataType(int elementSize, int size) {
    const int unit = size % elementSize == 0 ? elementSize : 1;
    const TypePointer element = integerType(unit == 4 ? "dword" : unit == 2 ? "word" : "byte", unit, false);
    return size == unit ? element : arrayOf(element, size / unit);
}

class DebugInfoReader {
public:
    DebugInfoReader(const DbgFile& file, const Assembly& assembly)
        : m_file(file), m_assembly(assembly), m_copy(assembly.copy()),
          m_declared(m_copy, {.charIsSigned = false, .predefinedMacros = {"__CC65__", "__CBM__", "__C64__"}}) {}

    DebugInfo read() {
        readLines();
        for (const Record& symbol : m_file.all("sym"))
            if (symbol.text("type") == "lab" && symbol.number("parent") < 0)
                m_labels.insert(symbol.number("val"));
        for (const Record& scope : m_file.all("scope"))
            m_procedures.insert(scope.number("sym"));
        for (const Record& symbol : m_file.all("sym"))
            readSymbol(symbol);
        m_info.routines = describeRoutines(m_file, m_declared);
        return m_info;
    }

private:
    struct Data {
        int size;
        int elementSize;
    };

    QString fileOf(const Record& line) const { return m_file.get("file", line.number("file")).text("name"); }
    SourceLocation locationOf(const Record& line) const { return m_copy.locate(fileOf(line), line.number("line")); }
    const Statement* statementOf(const Record& line) const { return m_assembly.at(fileOf(line), line.number("line")); }

    /// A macro's bytes belong to the line that uses it, unless its own line shows them to be data.
    void readLines() {
        for (const Record& line : m_file.all("line")) {
            const SourceLocation location = locationOf(line);
            const Statement* statement = statementOf(line);
            if (location.file.isEmpty() || (statement && statement->kind == Kind::Other))
                continue;
            for (const int id : line.ids("span")) {
                const Record span = m_file.get("span", id);
                const int address = m_file.get("seg", span.number("seg")).number("start") + span.number("start");
                if (statement && (statement->kind == Kind::Data || statement->kind == Kind::Space))
                    m_data[address] = {span.number("size"), statement->elementSize};
                else if (line.number("type") != lineOfMacro)
                    m_info.lines.append({location, static_cast<std::uint16_t>(address), span.number("size")});
            }
        }
        m_info.lines.removeIf([&](const LineRange& range) { return m_data.contains(range.address); });
    }

    void readSymbol(const Record& record) {
        const int address = record.number("val");
        const Record scope = m_file.get("scope", record.number("scope"));
        if (address < 0 || address > 0xffff || record.number("parent") >= 0)
            return;
        Symbol symbol{record.text("name"), Symbol::Kind::Label, static_cast<std::uint16_t>(address)};
        const QString source = QFileInfo(m_file.get("mod", scope.number("mod")).text("name")).completeBaseName();
        if (m_copy.languageOf(source) == Language::C) {
            if (!symbol.name.startsWith('_') || record.text("type") != "lab")
                return;
            symbol.name.remove(0, 1);
            m_declared.describe(symbol, source);
        } else if (!describeAssembly(symbol, record)) {
            return;
        }
        for (Record outer = scope; !outer.text("name").isEmpty(); outer = m_file.get("scope", outer.number("parent")))
            symbol.name.prepend(outer.text("name") + '.');
        if (!symbol.location.file.isEmpty())
            m_info.symbols << symbol;
    }

    /// False for a constant that is no address.
    bool describeAssembly(Symbol& symbol, const Record& record) const {
        for (const int id : record.ids("def"))
            if (const Record line = m_file.get("line", id);
                symbol.location.file.isEmpty() || line.number("type") != lineOfMacro)
                symbol.location = locationOf(line);

        const bool isLabel = record.text("type") == "lab";
        if (m_procedures.contains(record.number("id")))
            symbol.kind = Symbol::Kind::Function;
        else if (const auto data = m_data.find(symbol.address); isLabel && data != m_data.end())
            symbol.type = dataType(data->second.elementSize, dataSize(symbol.address));
        else if (!isLabel && isReadOrWritten(record))
            symbol.type = dataType(1, 1);
        else if (!isLabel)
            return false;
        if (symbol.type)
            symbol.kind = Symbol::Kind::Variable;
        return true;
    }

    /// Up to the next label, or to where the data ends or changes its width.
    int dataSize(int start) const {
        const int elementSize = m_data.at(start).elementSize;
        int end = start;
        for (auto data = m_data.find(start);
             data != m_data.end() && data->first == end && data->second.elementSize == elementSize; ++data) {
            end += data->second.size;
            if (m_labels.contains(end))
                break;
        }
        return end - start;
    }

    /// `score = $FB` is a variable if some instruction has it as its address.
    bool isReadOrWritten(const Record& record) const {
        static const QByteArrayList accesses =
            QByteArray("adc and asl bit cmp cpx cpy dec eor inc lda ldx ldy lsr ora rol ror sbc sta stx sty")
                .split(' ');
        const QByteArray name = record.text("name").toUtf8();
        return std::ranges::any_of(record.ids("ref"), [&](int id) {
            const Statement* use = statementOf(m_file.get("line", id));
            if (!use || use->tokens.size() < 2 || !accesses.contains(use->tokens[0].text.toByteArray().toLower()))
                return false;
            return use->tokens[use->tokens[1].is("(") && use->tokens.size() > 2 ? 2 : 1].is(name);
        });
    }

    const DbgFile& m_file;
    const Assembly& m_assembly;
    const BuildCopy& m_copy;
    const DeclaredSymbols m_declared;
    std::map<int, Data> m_data; ///< By address.
    std::set<int> m_labels;     ///< Their addresses.
    std::set<int> m_procedures; ///< Their symbols' ids.
    DebugInfo m_info;
};

} // namespace

DebugInfo readDebugInfo(const DbgFile& file, const Assembly& assembly) {
    return DebugInfoReader(file, assembly).read();
}

} // namespace aula8::cc65
