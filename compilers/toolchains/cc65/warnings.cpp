#include "compilers/toolchains/cc65/warnings.h"

#include "emulator/c64/media/prg.h"

namespace aula8::cc65 {
namespace {

void warnOfDataAtTheEntry(BuildJob& job) {
    const BuildResult& result = job.result();
    for (const Symbol& symbol : result.debugInfo.symbols)
        if (symbol.address == result.program.entry && symbol.kind == Symbol::Kind::Variable)
            job.report({Diagnostic::Severity::Warning, symbol.location,
                        QCoreApplication::translate("Cc65", "The program starts here, but \"%1\" is data. Put an "
                                                            "instruction first, such as a jmp to your code.")
                            .arg(symbol.name)});
}

void warnOfMissingRomRoutines(BuildJob& job) {
    // Well-known addresses inside Commodore's KERNAL and BASIC at which Debian's Open ROMs has something else.
    static const QSet<int> missing{0xa644, 0xa659, 0xb1aa, 0xb391, 0xb7f7, 0xbc3c, 0xbc9b, 0xbddd,
                                   0xe5b4, 0xe6b6, 0xe701, 0xe716, 0xe96c, 0xea24, 0xfebc};
    constexpr std::uint8_t jsr = 0x20;
    constexpr std::uint8_t jmp = 0x4c;
    const BuildResult& result = job.result();
    const Bytes& bytes = result.program.bytes;
    for (const LineRange& line : result.debugInfo.lines) {
        const std::size_t at = line.address - result.program.origin;
        if (line.size != 3 || at >= bytes.size() || at + 3 > bytes.size() || (bytes[at] != jsr && bytes[at] != jmp))
            continue;
        const int target = bytes[at + 1] | bytes[at + 2] << 8;
        if (missing.contains(target) && target >= result.program.origin + std::ssize(bytes))
            job.report({Diagnostic::Severity::Warning, line.location,
                        QCoreApplication::translate("Cc65", "Only Commodore's own ROMs have a routine at %1. With the "
                                                            "free ROMs, the program will go wrong here.")
                            .arg(QString::fromStdString(c64::hexAddress(target)))});
    }
}

} // namespace

void warnOfTraps(BuildJob& job) {
    warnOfDataAtTheEntry(job);
    warnOfMissingRomRoutines(job);
}

} // namespace aula8::cc65
