#include "app/machine/debugging/subject.h"

#include <QHash>

namespace aula8 {
namespace {

/// cc65 keeps its stack pointer at the start of the zero page that its C64 library uses.
constexpr std::uint16_t cc65StackPointer = 0x02;

SourceMap sourceMapOf(const DebugInfo& info, const Program& program) {
    SourceMap map;
    map.program = {program.origin, static_cast<int>(program.bytes.size())};
    map.framePointerAt = cc65StackPointer;
    for (const Symbol& symbol : info.symbols)
        if (symbol.kind == Symbol::Kind::Variable)
            for (int address = symbol.address; address < std::min(symbol.address + symbol.type->size, 0x10000);
                 ++address)
                map.variables.set(address);

    QHash<std::pair<QString, int>, int> numbers;
    for (const LineRange& range : info.lines.first(std::min<qsizetype>(info.lines.size(), noLine))) {
        if (!map.variables[range.address])
            std::fill_n(map.lineAt.begin() + range.address, std::min(range.size, 0x10000 - range.address),
                        map.sourceLines.size());
        const std::pair line(range.location.file, range.location.line);
        if (!numbers.contains(line))
            numbers.insert(line, static_cast<int>(numbers.size()));
        map.sourceLines.push_back(numbers[line]);
    }
    return map;
}

} // namespace

Subject::Subject(const MachineModel& model, const Setup& setup, const Program& program, const DebugInfo& debugInfo)
    : makeMachine(
          [&model, roms = std::make_shared<const RomSet>(readRoms(model, setup))] { return model.create(*roms); }),
      info(std::make_shared<const DebugInfo>(debugInfo)),
      map(std::make_shared<const SourceMap>(sourceMapOf(debugInfo, program))) {}

} // namespace aula8
