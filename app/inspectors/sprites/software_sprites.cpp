#include "app/inspectors/sprites/software_sprites.h"

#include "app/assets/exchange/images.h"
#include "app/inspectors/common/notes.h"
#include "compilers/assets/art/codec.h"
#include "compilers/assets/reading/recognition.h"

namespace aula8 {

constexpr int mostFramesFollowed = 1024;
constexpr int mostPlacesListed = 4;

SoftwareSprites::SoftwareSprites(const InspectorContext& context) : m_context(context) {
    using Kind = assets::Asset::Kind;
    const assets::ProjectAssets* art = context.assets();
    if (!art)
        return;
    QStringList inTables;
    for (const assets::Asset& asset : art->all())
        if (asset.kind == Kind::Sprite)
            inTables << asset.uses;
    for (const assets::Asset& asset : art->all())
        if (asset.kind == Kind::Sprite && !inTables.contains(asset.name))
            add(asset, false);
    for (const assets::Asset& asset : art->all())
        if (asset.kind == Kind::Unknown)
            for (const assets::Recipe& recipe : art->suggestions(asset.name).mid(0, 6))
                if (const assets::Asset guess = art->preview(asset.name, recipe); guess.kind == Kind::Sprite)
                    add(guess, true);
}

void SoftwareSprites::add(const assets::Asset& asset, bool isGuess) {
    const assets::Sprite& sprite = asset.sprite;
    if (m_patternCount + sprite.frames.size() > mostFramesFollowed)
        return;
    Entry entry{asset, {}, isGuess, m_patternCount};
    const assets::SourceSet& sources = m_context.assets()->sources();
    for (const assets::SourceArray* part : assets::partsOf(sources, *sources.array(asset.name)))
        entry.parts << part->name;

    const int size = sprite.format.frameSize();
    for (int frame = 0; frame < sprite.frames.size(); ++frame, ++m_patternCount) {
        m_finder.add(sprite.format, sprite.frames[frame]);
        const Symbol* symbol = m_context.debugInfo().findSymbol(entry.parts.value(frame, asset.name));
        if (!symbol || isGuess)
            continue;
        const int first = symbol->address + (entry.parts.isEmpty() ? frame * size : 0) + sprite.format.headerSize();
        const bool isInterleaved = sprite.format.mask == assets::SpriteFormat::Mask::Interleaved;
        const AddressRange range{static_cast<std::uint16_t>(first),
                                 sprite.format.bitmapSize() * (isInterleaved ? 2 : 1)};
        m_storage[first + range.size - 1] = {range, m_patternCount, sprite.format};
    }
    m_entries << entry;
}

PenPlane SoftwareSprites::readScreen() const {
    const MachineView& view = m_context.controller().view();
    const MachineDescription& machine = *m_context.controller().description();
    const auto corner = view.screen->addressAt(0, 0);
    const int byteWidth = corner ? view.screen->areaOf(*corner).value_or(Area()).width : 0;
    const auto format = std::ranges::find_if(assets::pixelFormats(), [&](const assets::PixelFormat& each) {
        return each.family == machine.family.c_str() && each.order == assets::PixelFormat::Order::Rows &&
               each.pixelsPerByte() * view.screen->pixelWidth() == byteWidth;
    });
    if (format == assets::pixelFormats().end())
        return {};

    const Area& paper = machine.video.paper;
    Bytes rows;
    for (int y = 0; y < paper.height; ++y)
        for (int x = 0; x < paper.width; x += byteWidth) {
            const auto address = view.screen->addressAt(x, y);
            rows.push_back(address ? view.memory[*address] : 0);
        }
    const int width = paper.width / view.screen->pixelWidth();
    return {width, paper.height, assets::decodeFrame({&*format, width, paper.height}, rows).pixels};
}

// A byte of a sprite that is read just before a write to the screen tells where that sprite's corner is, to a byte.
QList<SpriteFinder::Sighting> SoftwareSprites::hintsFromTrace() const {
    const MachineView& view = m_context.controller().view();
    if (!view.trace)
        return {};
    constexpr int furthestRead = 120;
    QSet<std::pair<int, QPoint>> places;
    int previous = 0;
    for (const ScreenWrite& write : view.trace->screenWrites) {
        const int earliest = std::max(std::exchange(previous, write.access), write.access - furthestRead);
        for (int index = write.access - 1; index >= earliest; --index) {
            const Access& access = view.trace->accesses[index];
            const auto storage =
                access.kind == Access::Kind::Read ? m_storage.lowerBound(access.address) : m_storage.end();
            if (storage == m_storage.end() || !storage->range.contains(access.address))
                continue;
            const assets::SpriteFormat& format = storage->format;
            const int offset = (access.address - storage->range.first) / (storage->range.size / format.bitmapSize());
            const int across = format.bytesPerRow();
            const bool inCells = format.pixels->order == assets::PixelFormat::Order::Cells;
            const int column = (inCells ? offset / 8 : offset) % across;
            const int row = inCells ? offset / 8 / across * 8 + offset % 8 : offset / across;
            const int perByte = format.pixels->pixelsPerByte();
            const QPoint corner(write.area.x / view.screen->pixelWidth() - column * perByte, write.area.y - row);
            // putsprite shifts the bytes to the right, and leaves out writes that would change nothing.
            const bool mayShift = format.pixels->order == assets::PixelFormat::Order::SizedRows;
            for (int shift = 0; shift < (mayShift ? perByte : 1); ++shift)
                places.insert({storage->pattern, corner + QPoint(shift, 0)});
            break;
        }
    }
    QList<SpriteFinder::Sighting> hints;
    for (const auto& [pattern, corner] : std::as_const(places))
        hints.append({pattern, corner});
    return hints;
}

QList<SpriteReport> SoftwareSprites::report() {
    if (m_entries.isEmpty())
        return {};
    m_finder.update(readScreen(), hintsFromTrace());
    QList<SpriteReport> reports;
    for (Entry& entry : m_entries) {
        SpriteReport report = reportOn(entry);
        const bool isListed = std::ranges::count(reports, report.title, &SpriteReport::title) > 0;
        entry.isGuess &= !report.isVisible || isListed;
        if (!entry.isGuess && !isListed)
            reports << std::move(report);
    }
    return reports;
}

SpriteReport SoftwareSprites::reportOn(Entry& entry) const {
    const assets::Sprite& sprite = entry.asset.sprite;
    const QString& name = entry.asset.name;
    const int pixelWidth = m_context.controller().view().screen->pixelWidth();
    QMap<int, QList<SpriteFinder::Sighting>> byFrame;
    for (const SpriteFinder::Sighting& sighting : m_finder.sightings())
        if (const int frame = sighting.pattern - entry.firstPattern; frame >= 0 && frame < sprite.frames.size())
            byFrame[frame] << sighting;
    if (byFrame.isEmpty() && entry.isGuess)
        return {};
    // The frame that is there once is the player, and the one that is there fifty times is scenery.
    QList<int> frames = byFrame.keys();
    std::ranges::stable_sort(frames, {}, [&](int frame) { return byFrame[frame].size(); });

    SpriteReport report;
    report.title = name;
    report.names = QStringList(name) + entry.parts;
    report.isVisible = !frames.isEmpty();
    report.status = tr("not on screen");
    if (frames.isEmpty())
        report.paragraphs << tr("It is not on the screen now. It may not have been drawn, or have just been erased.");
    for (const int frame : std::as_const(frames)) {
        const QList<SpriteFinder::Sighting>& sightings = byFrame[frame];
        const bool isScenery = sightings.size() > mostPlacesListed;
        const QString tag = sprite.frames.size() > 1 ? QString("%1[%2]").arg(name).arg(frame) : name;
        QStringList places;
        for (const SpriteFinder::Sighting& sighting : sightings) {
            const QPoint corner = sighting.corner;
            report.boxes.append(
                {{corner.x() * pixelWidth, corner.y(), sprite.format.width * pixelWidth, sprite.format.height},
                 isScenery ? QString() : tag});
            const QString place = QString("%1, %2").arg(corner.x()).arg(corner.y());
            if (report.boxes.size() == 1)
                report.status = isScenery ? tr("%1 times").arg(sightings.size()) : place;
            if (const QPoint ink = isScenery ? QPoint() : m_finder.inkOf(sighting); !isScenery)
                places << notes::inspectorLink(QString("pixel/%1,%2").arg(ink.x()).arg(ink.y()), place);
        }
        const QString what = sprite.frames.size() > 1 ? tr("Frame %1").arg(frame) : notes::name(name);
        report.paragraphs << (isScenery ? tr("%1 is drawn %2 times.").arg(what, QString::number(sightings.size()))
                                        : tr("%1 is drawn at %2.").arg(what, places.join("; ")));
    }

    entry.shownFrame = frames.value(0, entry.shownFrame);
    const assets::Picture picture = sprite.picture(entry.shownFrame);
    report.picture = assets::imageOf(picture);
    report.pixelAspect = picture.pixelAspect;
    const QString array = entry.parts.value(entry.shownFrame, name);
    report.paragraphs << entry.asset.summary().toHtmlEscaped()
                      << QStringList{notes::arrayLink(name, tr("Edit it")),
                                     notes::inspectorLink("memory/" + array, tr("See its bytes")),
                                     notes::lineLink({entry.asset.file, entry.asset.line})}
                             .join(" · ");
    return report;
}

} // namespace aula8
