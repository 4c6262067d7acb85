#include "compilers/debuginfo/debug_info.h"

#include <algorithm>

namespace aula8 {

QList<LineRange> lineRanges(QList<LineMark> marks) {
    std::ranges::stable_sort(marks, {},
                             [](const LineMark& mark) { return std::pair(mark.address, mark.location.line > 0); });
    QList<LineRange> ranges;
    for (qsizetype index = 0; index + 1 < marks.size(); ++index) {
        const LineMark& mark = marks[index];
        const int size = marks[index + 1].address - mark.address;
        if (size == 0 || mark.location.line <= 0)
            continue;
        if (!ranges.isEmpty() && ranges.last().location == mark.location &&
            ranges.last().address + ranges.last().size == mark.address)
            ranges.last().size += size;
        else
            ranges.append({mark.location, static_cast<std::uint16_t>(mark.address), size});
    }
    return ranges;
}

const Symbol* DebugInfo::findSymbol(const QString& name) const {
    const QString asLocal = '.' + name;
    const Symbol* library = nullptr;
    QList<const Symbol*> locals;
    for (const Symbol& symbol : symbols) {
        if (symbol.name == name && !symbol.location.file.isEmpty())
            return &symbol;
        if (symbol.name == name)
            library = &symbol;
        else if (symbol.name.endsWith(asLocal) && symbol.kind == Symbol::Kind::Variable)
            locals << &symbol;
    }
    return locals.size() == 1 ? locals.first() : library;
}

const LineRange* DebugInfo::lineAt(std::uint16_t address) const {
    const auto after = std::ranges::upper_bound(lines, address, {}, &LineRange::address);
    if (after == lines.begin())
        return nullptr;
    const LineRange& range = *std::prev(after);
    return address < range.address + range.size ? &range : nullptr;
}

void DebugInfo::sort() {
    std::ranges::stable_sort(symbols, {}, &Symbol::address);
    std::ranges::stable_sort(lines, {}, &LineRange::address);
}

} // namespace aula8
