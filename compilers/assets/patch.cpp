#include "compilers/assets/patch.h"

#include "compilers/assets/source/source_array.h"
#include "compilers/support/source_text.h"

#include <QRegularExpression>

namespace aula8::assets {
namespace {

class Patcher {
public:
    Patcher(const Files& files, const Target& target, const Program& program, const DebugInfo& debugInfo)
        : patched(program), m_files(files), m_target(target), m_program(program), m_debugInfo(debugInfo) {}

    bool patchFile(const QString& file, const QByteArray& before, const QByteArray& after) {
        const Language language = m_target.languageOf(file);
        if (language != m_target.language && language != m_target.assembly)
            return false;
        const QList<SourceArray> old = scanFile(file, before, language).arrays;
        const QList<SourceArray> now = scanFile(file, after, language).arrays;
        if (old.size() != now.size() || isIncludedAsBytes(file))
            return false;

        // All that lies between the literals that differ must be the same.
        int oldDone = 0;
        int newDone = 0;
        const auto isSameUpTo = [&](int oldEnd, int newEnd) {
            return oldEnd >= oldDone && newEnd >= newDone &&
                   QByteArrayView(before).sliced(oldDone, oldEnd - oldDone) ==
                       QByteArrayView(after).sliced(newDone, newEnd - newDone);
        };
        for (int array = 0; array < old.size(); ++array) {
            if (old[array].items.size() != now[array].items.size())
                return false;
            bool hasChanged = false;
            for (int index = 0; index < old[array].items.size(); ++index) {
                const Item& was = old[array].items[index];
                const Item& is = now[array].items[index];
                if (QByteArrayView(before).sliced(was.span.start, was.span.length) ==
                    QByteArrayView(after).sliced(is.span.start, is.span.length))
                    continue;
                if (!isSameUpTo(was.span.start, is.span.start) || !isSpeltAlike(before, was, after, is))
                    return false;
                oldDone = was.span.end();
                newDone = is.span.end();
                hasChanged = true;
            }
            if (hasChanged && (std::ranges::count(old, old[array].name, &SourceArray::name) > 1 ||
                               !patchArray(old[array], now[array])))
                return false;
        }
        return isSameUpTo(before.size(), after.size());
    }

    Program patched;

private:
    /// The scanner reads any base in any language, but the compiler may not.
    static bool isSpeltAlike(const QByteArray& before, const Item& was, const QByteArray& after, const Item& is) {
        if (was.kind != is.kind || !is.isLiteral())
            return false;
        const auto marksOf = [](const QByteArray& text, const Item& item) {
            static const QRegularExpression digits(
                R"(^-?\d+$|(?<=^0[xX]|^\$)[\da-fA-F]+|(?<=^0[bB]|^%|^... )[01]+|^\d[\da-fA-F]*(?=[hH]$)|^[01]+(?=[bB]$))");
            return QString::fromLatin1(text.sliced(item.span.start, item.span.length)).remove(digits);
        };
        if (is.kind == Item::Kind::InString)
            return (is.value != '?' && is.value != '\\') || is.span.length == 2;
        return is.kind == Item::Kind::Character ? is.span.length == 3 : marksOf(before, was) == marksOf(after, is);
    }

    bool isIncludedAsBytes(const QString& file) const {
        const QRegularExpression line("(?:incbin|binary)\\s+\\S*" + QRegularExpression::escape(file.section('/', -1)),
                                      QRegularExpression::CaseInsensitiveOption);
        return std::ranges::any_of(m_files, [&](const QByteArray& file) {
            return QString::fromUtf8(SourceText::decode(file).utf8).contains(line);
        });
    }

    /// None of these compilers puts an element of a constant array into the code, so the array is the only copy.
    bool patchArray(const SourceArray& old, const SourceArray& now) {
        if (!old.problem.isEmpty() || !now.problem.isEmpty() || old.holdsPointers)
            return false;
        // A static array in a header exists once for each source that includes it.
        int copies = 0;
        for (const Symbol& symbol : m_debugInfo.symbols) {
            if (symbol.name != old.name && !symbol.name.endsWith('.' + old.name))
                continue;
            const bool isOurs = symbol.location.file.isEmpty() ? copies == 0 : symbol.location.file == old.file;
            if (!isOurs || !patchCopy(symbol, old, now))
                return false;
            ++copies;
        }
        return copies > 0;
    }

    bool patchCopy(const Symbol& symbol, const SourceArray& old, const SourceArray& now) {
        // Rows of text, and rows that leave values out, lie further apart than they are long.
        int size = old.elementSize;
        int stride = 0;
        if (!old.isAssembly()) {
            const Type* type = symbol.type.get();
            QList<int> counts;
            for (; type && type->kind == Type::Kind::Array; type = type->element.get())
                counts << type->count;
            if (!type || type->kind != Type::Kind::Integer || counts.isEmpty())
                return false;
            size = type->size;
            if (counts.size() > 1 && !old.nesting.isEmpty()) {
                if (counts.mid(1, counts.size() - 2) != old.nesting.first(old.nesting.size() - 1) ||
                    counts.last() < old.rowLength())
                    return false;
                stride = counts.last();
            }
        }
        if (size < 1 || size > 2)
            return false;

        // The C64's compilers turn characters into its own codes. Those that the array already has show what into.
        const bool translates = m_target.machine == "c64";
        QHash<int, int> codes;
        const auto isCharacter = [](const Item& item) {
            return item.kind == Item::Kind::Character || item.kind == Item::Kind::InString;
        };
        const auto offsetOf = [&](int index) {
            const int element = stride > 0 ? index / old.rowLength() * stride + index % old.rowLength() : index;
            return symbol.address - m_program.origin + element * size;
        };
        const int limit = 1 << 8 * size;
        for (int index = 0; index < old.items.size(); ++index) {
            const Item& item = old.items[index];
            const int offset = offsetOf(index);
            if (offset < 0 || offset + size > std::ssize(m_program.bytes))
                return false;
            const int present = m_program.bytes[offset] | (size == 2 ? m_program.bytes[offset + 1] << 8 : 0);
            if (translates && isCharacter(item))
                codes[item.value] = present;
            else if (item.isLiteral() && present != (item.value & (limit - 1)))
                return false;
        }
        for (int index = 0; index < now.items.size(); ++index) {
            const Item& item = now.items[index];
            if (!item.isLiteral() || item.value == old.items[index].value)
                continue;
            const int value = translates && isCharacter(item) ? codes.value(item.value, limit) : item.value;
            if (value >= limit || value < (old.isAssembly() ? 0 : -limit / 2))
                return false;
            for (int byte = 0; byte < size; ++byte)
                patched.bytes[offsetOf(index) + byte] = value >> 8 * byte;
        }
        return true;
    }

    const Files& m_files;
    const Target& m_target;
    const Program& m_program;
    const DebugInfo& m_debugInfo;
};

} // namespace

std::optional<Program> patchProgram(const Files& before, const Files& after, const Target& target,
                                    const Program& program, const DebugInfo& debugInfo) {
    if (before.keys() != after.keys())
        return std::nullopt;
    Patcher patcher(after, target, program, debugInfo);
    for (const auto& [file, contents] : before.asKeyValueRange())
        if (contents != after[file] &&
            !patcher.patchFile(file, SourceText::decode(contents).utf8, SourceText::decode(after[file]).utf8))
            return std::nullopt;
    return patcher.patched;
}

} // namespace aula8::assets
