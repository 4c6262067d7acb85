#include "app/machine/debugging/breakpoints.h"

namespace aula8 {

std::optional<SourceLocation> breakableLine(const DebugInfo& info, const SourceLocation& location) {
    std::optional<SourceLocation> nearest;
    for (const LineRange& range : info.lines)
        if (range.location.line >= location.line && (!nearest || range.location.line < nearest->line) &&
            range.location.file == location.file)
            nearest = range.location;
    return nearest;
}

QList<std::uint16_t> breakAddresses(const DebugInfo& info, const SourceLocation& location) {
    const std::optional<SourceLocation> line = breakableLine(info, location);
    QList<std::uint16_t> addresses;
    for (const LineRange& range : info.lines) {
        const auto beginsRoutineBetween = [&](const Symbol& symbol) {
            return symbol.kind == Symbol::Kind::Function && symbol.address > addresses.last() &&
                   symbol.address <= range.address;
        };
        if (range.location == line && (addresses.isEmpty() || std::ranges::any_of(info.symbols, beginsRoutineBetween)))
            addresses << range.address;
    }
    return addresses;
}

} // namespace aula8
