#include "compilers/cache/stored_result.h"

#include <QDataStream>
#include <QHash>

namespace aula8 {
namespace {

/// Lists each record's fields once, for both directions.
template <bool writing>
class ResultArchive {
public:
    explicit ResultArchive(QDataStream& stream) : m_stream(stream) {}

    void transfer(BuildResult& result) {
        QByteArray bytes = toByteArray(result.program.bytes);
        all(result.status, result.program.origin, result.program.entry, bytes, result.debugInfo.symbols,
            result.debugInfo.lines, result.debugInfo.omitted, result.debugInfo.routines, result.diagnostics,
            result.commands);
        result.program.bytes = toBytes(bytes);
    }

private:
    void all(auto&... fields) { (transfer(fields), ...); }

    void transfer(SourceLocation& at) { all(at.file, at.line); }
    void transfer(Symbol& symbol) { all(symbol.name, symbol.kind, symbol.address, symbol.type, symbol.location); }
    void transfer(LineRange& range) { all(range.location, range.address, range.size); }
    void transfer(Member& member) { all(member.name, member.offset, member.type, member.firstBit, member.bitCount); }
    void transfer(Enumerator& enumerator) { all(enumerator.name, enumerator.value); }
    void transfer(Local& local) {
        all(local.name, local.type, local.location, local.firstLine, local.lastLine, local.storage, local.offset);
    }
    void transfer(Routine& routine) {
        all(routine.name, routine.location, routine.lastLine, routine.locals, routine.hasSoftwareStack,
            routine.parameterBytes, routine.pushedBytes);
    }
    void transfer(Diagnostic& message) { all(message.severity, message.location, message.text, message.column); }
    void transfer(CommandRecord& command) { all(command.arguments, command.output, command.milliseconds); }

    /// Each type is written once and then named by its number, as structs of structs share theirs many times over.
    void transfer(TypePointer& pointer) {
        qint64 number = m_numbers.value(pointer.get(), m_types.size());
        transfer(number);
        if (number < m_types.size()) {
            pointer = m_types[number];
            return;
        }
        const auto type = pointer ? std::make_shared<Type>(*pointer) : std::make_shared<Type>();
        m_numbers[writing ? pointer.get() : type.get()] = number;
        m_types << (writing ? pointer : type);
        pointer = m_types.last();
        all(type->kind, type->name, type->size, type->isSigned, type->element, type->count, type->firstIndex,
            type->members, type->enumerators);
    }

    template <typename Item>
    void transfer(QList<Item>& items) {
        qint64 count = items.size();
        transfer(count);
        items.resize(count);
        for (Item& item : items)
            transfer(item);
    }

    template <typename Plain>
    void transfer(Plain& value) {
        if constexpr (!writing)
            m_stream >> value;
        else
            m_stream << value;
    }

    QDataStream& m_stream;
    QList<TypePointer> m_types{nullptr};
    QHash<const Type*, qint64> m_numbers{{nullptr, 0}};
};

} // namespace

QByteArray packResult(const BuildResult& result) {
    QByteArray packed;
    QDataStream stream(&packed, QIODevice::WriteOnly);
    BuildResult copy = result;
    ResultArchive<true>(stream).transfer(copy);
    return packed;
}

BuildResult unpackResult(const QByteArray& packed) {
    QDataStream stream(packed);
    BuildResult result;
    ResultArchive<false>(stream).transfer(result);
    return result;
}

} // namespace aula8
