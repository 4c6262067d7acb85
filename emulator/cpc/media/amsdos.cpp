#include "emulator/cpc/media/amsdos.h"

#include "emulator/cpc/firmware/firmware.h"
#include "emulator/cpc/media/words.h"

#include <numeric>

namespace aula8::cpc {
namespace {

constexpr std::size_t amsdosHeaderSize = 128;
constexpr int amsdosVariables = 0xA700;
enum AmsdosField { NameField = 1, Type = 18, Origin = 21, Length = 24, Entry = 26, FileLength = 64, Checksum = 67 };
constexpr int binaryType = 2;

int headerSum(ByteView file) {
    return std::accumulate(file.begin(), file.begin() + Checksum, 0);
}

bool hasAmsdosHeader(ByteView file) {
    return file.size() >= amsdosHeaderSize && headerSum(file) != 0 && headerSum(file) == wordAt(file, Checksum);
}

} // namespace

std::string amsdosName(std::string_view title, std::string_view ending) {
    std::string name;
    for (const char letter : title) {
        if (letter >= 'a' && letter <= 'z')
            name += static_cast<char>(letter - 'a' + 'A');
        else if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9'))
            name += letter;
    }
    if (name.empty())
        name = "GAME";
    name.resize(8, ' ');
    return name.append(ending);
}

bool isAmsdosBinary(ByteView file) {
    return hasAmsdosHeader(file) && (file[Type] & 0x0E) == binaryType;
}

Bytes writeAmsdosBinary(const Program& program, std::string_view name) {
    checkProgramFits(program, amsdosVariables);
    Bytes file(amsdosHeaderSize + program.bytes.size());
    std::ranges::copy(name, file.begin() + NameField);
    file[Type] = binaryType;
    putWord(file, Origin, program.origin);
    putWord(file, Length, program.bytes.size());
    putWord(file, Entry, program.entry);
    putWord(file, FileLength, program.bytes.size());
    putWord(file, Checksum, headerSum(file));
    std::ranges::copy(program.bytes, file.begin() + amsdosHeaderSize);
    return file;
}

Program readAmsdosBinary(ByteView file) {
    if (!hasAmsdosHeader(file))
        throw EmulatorError({AULA8_TRANSLATABLE(
            "Emulator", "The file has no AMSDOS header, or a damaged one, so nothing says where to load it.")});
    if (!isAmsdosBinary(file))
        throw EmulatorError({AULA8_TRANSLATABLE(
            "Emulator", "The file holds BASIC or data. Only machine code can be started on this CPC.")});
    const std::size_t length = wordAt(file, Length);
    const ByteView contents = file.subspan(amsdosHeaderSize);
    if (contents.size() < length)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The file is cut short: its header promises %1 bytes, but it has %2."),
             {std::to_string(length), std::to_string(contents.size())}});
    if (wordAt(file, Entry) == 0)
        throw EmulatorError(
            {AULA8_TRANSLATABLE("Emulator", "The file's header gives no address at which to start the program.")});
    const ByteView code = contents.first(length);
    return {wordAt(file, Origin), wordAt(file, Entry), {code.begin(), code.end()}};
}

} // namespace aula8::cpc
