#include "compilers/toolchains/sdcc/locals.h"

#include "compilers/debuginfo/types.h"

#include <QSet>

namespace aula8::sdcc {
namespace {

constexpr int savedIxSize = 2;

using FrameWrites = QHash<int, QSet<int>>; ///< For each offset from IX, the lines that write there.

/// `code` holds at least four bytes.
bool writesThroughIx(const std::uint8_t* code) {
    const bool isLoad = code[1] >= 0x70 && code[1] <= 0x77 && code[1] != 0x76; // LD (IX+d),r
    const bool isIncDecOrConstant = code[1] >= 0x34 && code[1] <= 0x36;
    const bool isShiftOrBitChange = code[1] == 0xCB && (code[3] & 0xC0) != 0x40;
    return code[0] == 0xDD && (isLoad || isIncDecOrConstant || isShiftOrBitChange);
}

FrameWrites frameWritesOf(const Routine& routine, const BuildResult& result) {
    const Bytes& bytes = result.program.bytes;
    FrameWrites writes;
    for (const LineRange& range : result.debugInfo.lines) {
        const int line = range.location.line;
        if (line < routine.location.line || line > routine.lastLine || range.location.file != routine.location.file)
            continue;
        const int start = range.address - result.program.origin;
        for (int at = std::max(start, 0); at < start + range.size && at + 4 <= std::ssize(bytes); ++at)
            if (writesThroughIx(&bytes[at]))
                writes[static_cast<std::int8_t>(bytes[at + 2])] << line;
    }
    return writes;
}

bool staysInPlace(const LocalDeclaration& declared, const CdbLocal& record, const QList<CdbLocal>& records,
                  const FrameWrites& writes) {
    const int end = record.offset + record.type->size;
    const QSet<int> assigned(declared.assignedAt.begin(), declared.assignedAt.end());
    for (int offset = record.offset; offset < end; ++offset)
        if (writes.value(offset) != assigned)
            return false;
    // A variable that was spilt is listed twice: under its own name, and as a "sloc".
    const auto sharers = std::ranges::count_if(records, [&](const CdbLocal& other) {
        return other.storage == Local::Storage::Stack && other.offset < end &&
               other.offset + other.type->size > record.offset;
    });
    return sharers <= 2 && (record.offset > 0 || !assigned.isEmpty());
}

} // namespace

Routine describeRoutine(const Declaration& function, QList<CdbLocal> records, const BuildResult& result) {
    Routine routine{function.name, function.location, function.lastLine};
    const FrameWrites writes = frameWritesOf(routine, result);
    std::ranges::stable_sort(records, {}, &CdbLocal::block);
    QHash<QString, int> taken;
    for (const LocalDeclaration& declared : function.locals) {
        Local& local = routine.locals.emplace_back(declared.local);
        QList<CdbLocal> namesakes = records;
        namesakes.removeIf([&](const CdbLocal& record) { return record.name != local.name; });
        const auto inSource = std::ranges::count(function.locals, local.name,
                                                 [](const LocalDeclaration& each) { return each.local.name; });
        if (namesakes.size() != inSource || function.signature.contains("__naked"))
            continue;
        const CdbLocal& record = namesakes[taken[local.name]++];
        local.type = withEnumsOf(record.type, local.type);
        local.offset = record.offset - savedIxSize;
        local.storage = record.storage;
        if (record.storage != Local::Storage::Stack || declared.needsAddress)
            continue;
        if (!staysInPlace(declared, record, records, writes))
            local.storage = Local::Storage::Register;
        else if (record.offset < 0)
            local.firstLine = std::max(local.firstLine, declared.assignedAt.first() + 1);
    }
    return routine;
}

} // namespace aula8::sdcc
