#include "emulator/c64/media/prg.h"

#include "emulator/core/message.h"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <utility>

namespace aula8::c64 {
namespace {

constexpr char sysToken = '\x9e';
constexpr std::size_t lineHeaderSize = 4; // The next line's address, and this one's number.

Bytes sysLine(std::uint16_t entry) {
    const std::string text = sysToken + std::to_string(entry);
    const std::size_t next = basicStart + lineHeaderSize + text.size() + 1;
    Bytes line = {static_cast<std::uint8_t>(next), static_cast<std::uint8_t>(next >> 8), 10, 0};
    for (const char character : text)
        line.push_back(character);
    line.resize(line.size() + 3); // The ends of the line and of the program.
    return line;
}

} // namespace

std::string hexAddress(unsigned address) {
    char text[16];
    std::snprintf(text, sizeof text, "$%04X", address);
    return text;
}

std::optional<std::uint16_t> sysAddress(ByteView basicProgram) {
    std::string statement;
    for (std::size_t at = lineHeaderSize; at < basicProgram.size() && basicProgram[at] != 0 && basicProgram[at] != ':';
         ++at)
        if (basicProgram[at] != ' ' && basicProgram[at] != '(' && basicProgram[at] != ')')
            statement += static_cast<char>(basicProgram[at]);
    if (!statement.starts_with(sysToken))
        return std::nullopt;

    std::uint16_t address = 0;
    const auto [rest, error] = std::from_chars(statement.c_str() + 1, statement.c_str() + statement.size(), address);
    // SYS never comes back to look at a remark after its number, but an operator makes it a sum for BASIC to work out.
    const auto following = static_cast<std::uint8_t>(*rest);
    const bool operatorFollows = following >= 0xaa && following <= 0xb3;
    return error == std::errc() && !operatorFollows ? std::optional(address) : std::nullopt;
}

void checkLoadable(const Program& program) {
    constexpr std::uint16_t firstFreeAddress = 0x0334; // Just past the KERNAL's vectors.
    if (program.bytes.empty())
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The program is empty.")});
    if (program.origin < firstFreeAddress)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The program loads at %1, over the system's own memory. It is damaged, or "
                                            "it is a loader that needs a disk drive or a tape."),
             {hexAddress(program.origin)}});
    if (program.origin + program.bytes.size() > 0x10000)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator",
                                "The program has %1 bytes and loads at %2, so it runs past the end of memory."),
             {std::to_string(program.bytes.size()), hexAddress(program.origin)}});
}

Program readPrg(ByteView file) {
    if (file.size() < 3)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The file is too short to hold a load address and a program.")});
    const auto origin = static_cast<std::uint16_t>(file[0] | file[1] << 8);
    Program program{origin, origin, Bytes(file.begin() + 2, file.end())};
    checkLoadable(program);
    // Some files begin with the zero that comes before every BASIC program.
    if (origin == basicStart - 1 && program.bytes[0] == 0 && sysAddress(file.subspan(3)))
        program = {basicStart, basicStart, Bytes(file.begin() + 3, file.end())};
    if (program.origin == basicStart)
        program.entry = sysAddress(program.bytes).value_or(basicStart);
    return program;
}

Bytes writePrg(const Program& program) {
    checkLoadable(program);
    Bytes contents;
    if (program.origin != basicStart || sysAddress(program.bytes).value_or(basicStart) != program.entry) {
        contents = sysLine(program.entry);
        if (program.origin < basicStart + contents.size())
            throw EmulatorError(
                {AULA8_TRANSLATABLE("Emulator",
                                    "The program begins at %1, which leaves no room for the SYS line that starts it."),
                 {hexAddress(program.origin)}});
        contents.resize(program.origin - basicStart);
    }
    Bytes file = {basicStart & 0xff, basicStart >> 8};
    for (const Bytes* part : {&std::as_const(contents), &program.bytes})
        std::ranges::copy(*part, std::back_inserter(file));
    return file;
}

} // namespace aula8::c64
