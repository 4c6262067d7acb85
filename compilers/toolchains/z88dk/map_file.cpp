#include "compilers/toolchains/z88dk/map_file.h"

namespace aula8::zcc {

MapFile MapFile::parse(const QByteArray& text) {
    MapFile map;
    // _main = $829E ; addr, public, , main_c, code_compiler, main.c::main::0::2:9
    for (const QByteArray& line : text.split('\n')) {
        const qsizetype equals = line.indexOf("= $");
        const qsizetype semicolon = line.indexOf(';', equals);
        if (equals < 0 || semicolon < 0)
            continue;
        const QString name = QString::fromLatin1(line.left(equals).trimmed());
        const int value = line.mid(equals + 3, semicolon - equals - 3).trimmed().toInt(nullptr, 16);
        const QByteArrayList fields = line.mid(semicolon + 1).split(',');
        const auto field = [&](int index) { return QString::fromUtf8(fields.value(index).trimmed()); };
        if (field(0) == "const") {
            map.constants[name] = value;
            continue;
        }
        const QString place = field(5);
        map.addresses.append({name,
                              value,
                              field(1) == "public",
                              field(3),
                              field(4),
                              {place.left(place.indexOf(':')), place.mid(place.lastIndexOf(':') + 1).toInt()}});
    }
    return map;
}

} // namespace aula8::zcc
