#pragma once

#include <QMap>
#include <QSize>
#include <QString>

namespace aula8 {

/// What the tile inspector is told: "rooms tile=16x16 offset=32,0 screen=room". It works out what is left out.
struct TileSettings {
    QString map;
    /// size and tile (WxH), offset (X,Y), screen, behaviours and solid. None is empty.
    QMap<QString, QString> options = {};

    /// Throws Error, naming the word that it does not understand.
    static TileSettings parse(const QString& text);
    QString toString() const;

    /// Invalid where that option is left out.
    QSize sizeOption(const QString& name) const;
};

} // namespace aula8
