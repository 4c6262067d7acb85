#pragma once

#include <QMap>
#include <QSize>
#include <QString>

namespace aula8::assets {

/// How to read an array, as the comment above it says: "aula8: cpc-mode0 24x28 palette=inks". docs/asset-formats.md
/// lists the options.
struct Recipe {
    QString format = {}; ///< A PixelFormat's id, "map", "circuit", or "none" for an array that is not art.
    QSize size = {};     ///< Of a frame in pixels, or of a screen in cells. Invalid where the array's shape tells it.
    QMap<QString, QString> options = {};

    /// Both without the "aula8:". Throws Error, naming the word that it does not know.
    static Recipe parse(const QString& text);
    QString toString() const;

    bool isMap() const { return format == "map" || format == "circuit"; }
    bool operator==(const Recipe&) const = default;
};

} // namespace aula8::assets
