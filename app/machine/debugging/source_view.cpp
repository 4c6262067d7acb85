#include "app/machine/debugging/source_view.h"

namespace aula8 {
namespace {

std::string nameOfAddress(const Anatomy& anatomy, const DebugInfo& info, std::uint16_t address) {
    const auto symbols = std::ranges::equal_range(info.symbols, address, {}, &Symbol::address);
    const auto own = std::ranges::find_if(symbols, [](const Symbol& symbol) { return symbol.location.line > 0; });
    if (!symbols.empty())
        return (own == symbols.end() ? symbols.front() : *own).name.toStdString();
    for (const GlossaryEntry& entry : anatomy.glossary)
        if (entry.chip.empty() && entry.address == address)
            return entry.name;
    return {};
}

} // namespace

SourceLocation locationOf(const DebugInfo& info, LineIndex line) {
    return line < info.lines.size() ? info.lines[line].location : SourceLocation();
}

QString routineAt(const DebugInfo& info, std::uint16_t address) {
    constexpr int longestLibraryRoutine = 1024;
    const bool isOwn = info.lineAt(address);
    const Symbol* label = nullptr;
    for (auto next = std::ranges::upper_bound(info.symbols, address, {}, &Symbol::address);
         next != info.symbols.begin();) {
        const Symbol& symbol = *--next;
        if (symbol.kind == Symbol::Kind::Variable)
            continue;
        if (!isOwn)
            return symbol.location.line == 0 && address - symbol.address < longestLibraryRoutine ? symbol.name : "";
        if (symbol.location.line > 0 && symbol.kind == Symbol::Kind::Function)
            return symbol.name;
        if (symbol.location.line > 0 && !label)
            label = &symbol;
    }
    return label ? label->name : "";
}

QMap<int, int> cyclesPerLine(const DebugInfo& info, const FrameTrace& trace, const QString& file) {
    QMap<int, int> cycles;
    for (qsizetype index = 0; index < std::min<qsizetype>(info.lines.size(), std::ssize(trace.lineCycles)); ++index)
        if (trace.lineCycles[index] > 0 && info.lines[index].location.file == file)
            cycles[info.lines[index].location.line] += trace.lineCycles[index];
    return cycles;
}

std::vector<Instruction> disassemble(const Anatomy& anatomy, const DebugInfo& info, ByteView memory,
                                     std::uint16_t address, int count, int before) {
    const AddressNamer nameOf = [&](std::uint16_t named) { return nameOfAddress(anatomy, info, named); };
    std::vector<Instruction> listing;
    // Code cannot be read backwards, but a reading that starts far enough back falls into step.
    constexpr int longestInstruction = 4;
    for (int start = std::max(0, address - (before + 2) * longestInstruction); before > 0 && start < address; ++start) {
        int next = start;
        for (; next < address; next += listing.back().size)
            listing.push_back(anatomy.cpu->disassemble(memory, next, nameOf));
        if (next == address)
            break;
        listing.clear();
    }
    listing.erase(listing.begin(), listing.end() - std::min<std::ptrdiff_t>(before, std::ssize(listing)));
    for (; count > 0; --count, address += listing.back().size)
        listing.push_back(anatomy.cpu->disassemble(memory, address, nameOf));
    return listing;
}

} // namespace aula8
