#include "app/inspectors/tiles/map_fitting.h"

#include <random>

namespace aula8 {

MapFitter::MapFitter(const QMap<int, assets::Picture>& tiles) {
    constexpr int probesOfEachKind = 8;
    for (const auto& [tile, picture] : tiles.asKeyValueRange()) {
        QList<Probe> edges;
        QList<Probe> flats;
        for (int y = 0; y < picture.height; ++y)
            for (int x = 0; x + 1 < picture.width; ++x) {
                const bool isEdge =
                    picture.colours[y * picture.width + x] != picture.colours[y * picture.width + x + 1];
                (isEdge ? edges : flats).append({{x, y}, isEdge});
            }
        std::minstd_rand random(tile);
        std::ranges::shuffle(edges, random);
        std::ranges::shuffle(flats, random);
        m_probes[tile] = edges.mid(0, probesOfEachKind) + flats.mid(0, probesOfEachKind);
    }
}

std::optional<MapPlacement> MapFitter::fit(const assets::TileMap& map, const QImage& paper, QSize tile,
                                           const QRect& offsets, const QList<int>& screens) const {
    const auto* pixels = reinterpret_cast<const QRgb*>(paper.constBits());
    const QRect inside = paper.rect().adjusted(0, 0, -1, 0);
    // It runs on the window's thread. A map that needs more than this needs its offset filled in.
    int stepsLeft = 20'000'000;
    std::optional<MapPlacement> best;
    double leastWrong = 1.0 / 3; // Misses for each edge. Sprites and scores hide some tiles.

    for (const int screen : screens) {
        std::vector<Probe> probes;
        for (int y = 0; y < map.height; ++y)
            for (int x = 0; x < map.width; ++x)
                for (const Probe& probe : m_probes.value(map.at({x, y, screen})))
                    probes.push_back({probe.place + QPoint(x * tile.width(), y * tile.height()), probe.isEdge});
        const auto edges = std::ranges::partition(probes, &Probe::isEdge).begin() - probes.begin();

        for (int y = offsets.top(); y <= offsets.bottom() && edges > 0 && stepsLeft > 0; ++y)
            for (int x = offsets.left(); x <= offsets.right(); ++x) {
                const int allowance = qCeil(leastWrong * static_cast<double>(edges));
                int misses = 0;
                for (auto probe = probes.begin(); probe != probes.end() && misses < allowance; ++probe, --stepsLeft) {
                    const QPoint at = probe->place + QPoint(x, y);
                    const int index = at.y() * paper.width() + at.x();
                    misses += (inside.contains(at) && pixels[index] != pixels[index + 1]) == probe->isEdge ? 0 : 1;
                }
                if (misses < allowance) {
                    leastWrong = misses / static_cast<double>(edges);
                    best = {tile, {x, y}, screen};
                }
            }
    }
    return best;
}

} // namespace aula8
