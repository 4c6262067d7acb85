#include "compilers/toolchains/sdcc/object_file.h"

#include <numeric>

namespace aula8::sdcc {

ObjectFile ObjectFile::parse(const QString& path, const QByteArray& text) {
    constexpr int absoluteFlag = 8;
    ObjectFile object{path};
    for (const QByteArray& line : text.split('\n')) {
        // Names with '$' are for the debugger. ".__.ABS." is in every file.
        if (line.startsWith("S ") && !line.contains('$') && !line.startsWith("S .")) {
            const QByteArrayList words = line.split(' '); // S _main Def000012
            (words.value(2).startsWith("Def") ? object.defined : object.wanted) << QString::fromLatin1(words[1]);
        } else if (line.startsWith("A ")) {
            const QByteArrayList words = line.split(' '); // A _CODE size 14B flags 0 addr 0
            if (!(words.value(5).toInt(nullptr, 16) & absoluteFlag))
                object.areas.append({QString::fromLatin1(words[1]), words.value(3).toInt(nullptr, 16)});
        }
    }
    return object;
}

std::optional<QMap<int, QByteArray>> parseIntelHex(const QByteArray& text) {
    QMap<int, QByteArray> blocks;
    int upperAddress = 0;
    for (const QByteArray& line : text.split('\n')) {
        // A count, an address, a kind, the bytes and a checksum.
        const QByteArray record = QByteArray::fromHex(line);
        const auto byte = [&](int index) { return static_cast<std::uint8_t>(record[index]); };
        if (record.size() < 5 || record.size() != byte(0) + 5 ||
            std::accumulate(record.begin(), record.end(), 0) & 0xFF)
            return std::nullopt;
        if (byte(3) == 0)
            blocks[upperAddress | byte(1) << 8 | byte(2)] = record.mid(4, byte(0));
        else if (byte(3) == 4 && byte(0) == 2)
            upperAddress = byte(5) << 16;
        else if (byte(3) == 1)
            return blocks;
    }
    return std::nullopt;
}

} // namespace aula8::sdcc
