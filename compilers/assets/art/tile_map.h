#pragma once

#include <QList>
#include <QMap>

#include <optional>

namespace aula8::assets {

constexpr int maxMapSide = 1024;
constexpr int maxMapCells = 1 << 20;

/// The numbers in a table of behaviours. Any under `Solid` lets the player pass, and any other blocks.
enum Behaviour { Passable = 0, Deadly = 1, Pickup = 2, Solid = 4 };

/// A cell of a map.
struct Place {
    int x = 0;
    int y = 0;
    int screen = 0;

    bool operator==(const Place&) const = default;
};

/// An editor changes a copy, and hands it to ProjectAssets::write.
struct TileMap {
    using Screen = QList<int>; ///< A tile for each cell, row by row.

    int width = 0; ///< Of a screen, in cells.
    int height = 0;
    QList<Screen> screens;
    bool isText = false;            ///< Its tiles are the codes of printable ASCII characters.
    bool isCircuit = false;         ///< Its walls should close it in.
    int emptyTile = 0;              ///< What new cells hold.
    QMap<int, int> behaviours = {}; ///< By tile. One that is left out is passable.
    std::optional<Place> start = {};

    int at(const Place& place) const { return screens[place.screen][place.y * width + place.x]; }
    int& at(const Place& place) { return screens[place.screen][place.y * width + place.x]; }
    bool contains(const Place& place) const;
    bool isSolid(int tile) const { return behaviours.value(tile) >= Solid; }
    Screen blankScreen() const { return Screen(width * height, emptyTile); }
    /// Cut or extended at the right and the bottom. Throws Error past the limits.
    TileMap resized(int newWidth, int newHeight) const;

    bool operator==(const TileMap&) const = default;
};

/// Throws Error unless a map may be that big.
void checkMapSize(qint64 width, qint64 height, qint64 screens);

} // namespace aula8::assets
