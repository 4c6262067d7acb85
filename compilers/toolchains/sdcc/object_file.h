#pragma once

#include <QList>
#include <QMap>
#include <QString>

#include <optional>

namespace aula8::sdcc {

/// What a .rel file says about itself.
struct ObjectFile {
    struct Area {
        QString name;
        int size = 0;
    };

    QString path;
    QStringList defined = {}; ///< As the assembler spells them: "_main".
    QStringList wanted = {};
    QList<Area> areas = {}; ///< Those that the linker places.

    static ObjectFile parse(const QString& path, const QByteArray& text);
};

/// The bytes of an Intel HEX file by their address. Nothing if it is damaged.
std::optional<QMap<int, QByteArray>> parseIntelHex(const QByteArray& text);

} // namespace aula8::sdcc
