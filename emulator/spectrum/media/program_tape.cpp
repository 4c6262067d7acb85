#include "emulator/spectrum/media/program_tape.h"

#include "emulator/core/message.h"
#include "emulator/spectrum/loading/basic.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace aula8::zx {
namespace {

/// Leaves room for the system variables, the loader and BASIC's stack.
constexpr std::size_t lowestOrigin = 24000;
constexpr std::size_t endOfMemory = 0x10000;
constexpr std::uint8_t loaderLine = 10;

void checkThatItFits(const Program& program) {
    const std::size_t end = program.origin + program.bytes.size();
    const std::string origin = std::to_string(program.origin);
    if (program.bytes.empty())
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The program is empty.")});
    if (program.origin < lowestOrigin)
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The program begins at address %1, but the ROM, the screen "
                                                            "and BASIC need all the memory below %2."),
                             {origin, std::to_string(lowestOrigin)}});
    if (end > endOfMemory)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The program is too big for the Spectrum: it has %1 bytes, "
                                            "and only %2 fit from address %3 to the end of memory."),
             {std::to_string(program.bytes.size()), std::to_string(endOfMemory - program.origin), origin}});
}

void appendWord(Bytes& bytes, std::size_t value) {
    bytes.push_back(value);
    bytes.push_back(value >> 8);
}

/// CLEAR VAL "origin-1": LOAD "" CODE: CLS: RANDOMIZE USR VAL "entry"
Bytes loaderFor(const Program& program) {
    using namespace basic;
    const auto token = [](Token value) { return std::string(1, static_cast<char>(value)); };
    const auto number = [&](int value) { return token(Val) + '"' + std::to_string(value) + '"'; };
    const std::string line = token(Clear) + number(program.origin - 1) + ':' + token(Load) + "\"\"" + token(Code) +
                             ':' + token(Cls) + ':' + token(Randomize) + token(Usr) + number(program.entry) +
                             token(Enter);
    Bytes loader = {0, loaderLine};
    appendWord(loader, line.size());
    std::ranges::copy(line, std::back_inserter(loader));
    return loader;
}

Bytes blockOf(std::uint8_t flag, const Bytes& contents) {
    Bytes block = {flag};
    std::ranges::copy(contents, std::back_inserter(block));
    block.push_back(std::accumulate(block.begin(), block.end(), 0, std::bit_xor()));
    return block;
}

Bytes headerOf(std::uint8_t type, std::string_view title, std::size_t size, std::size_t first, std::size_t second) {
    Bytes header = {type};
    for (const std::uint8_t byte : title) {
        // Other bytes would print as keywords or change the colours. A UTF-8 character becomes one question mark.
        if (byte < 0x80 || byte >= 0xC0)
            header.push_back(byte >= ' ' && byte <= '~' ? byte : '?');
    }
    constexpr std::size_t nameLength = 10;
    header.resize(1 + nameLength, ' ');
    for (const std::size_t value : {size, first, second})
        appendWord(header, value);
    return blockOf(0x00, header);
}

} // namespace

std::vector<Bytes> selfStartingBlocks(const Program& program, std::string_view title) {
    checkThatItFits(program);
    constexpr std::uint8_t basicType = 0;
    constexpr std::uint8_t codeType = 3;
    const Bytes loader = loaderFor(program);
    return {headerOf(basicType, title, loader.size(), loaderLine, loader.size()), blockOf(0xFF, loader),
            headerOf(codeType, title, program.bytes.size(), program.origin, 0x8000), blockOf(0xFF, program.bytes)};
}

Bytes exportProgram(const Program& program, std::string_view format, std::string_view title) {
    if (format == "bin")
        return program.bytes;
    if (format != "tap")
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "A Spectrum program can be written as .tap or .bin, but not as .%1."),
             {std::string(format)}});
    Bytes file;
    for (const Bytes& block : selfStartingBlocks(program, title)) {
        appendWord(file, block.size());
        file.insert(file.end(), block.begin(), block.end());
    }
    return file;
}

} // namespace aula8::zx
