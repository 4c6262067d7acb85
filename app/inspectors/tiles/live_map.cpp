#include "app/inspectors/tiles/live_map.h"

#include "app/inspectors/memory/text_encoding.h"
#include "compilers/assets/reading/map_options.h"
#include "compilers/assets/reading/recognition.h"
#include "compilers/support/error.h"

namespace aula8 {
namespace {

int numberIn(ByteView memory, int address, int size) {
    return memory[address & 0xFFFF] | (size > 1 ? memory[(address + 1) & 0xFFFF] << 8 : 0);
}

bool isArrayType(const TypePointer& type) {
    return type && type->kind == Type::Kind::Array;
}

} // namespace

LiveMap::LiveMap(const InspectorContext& context, const TileSettings& settings) {
    const Symbol* symbol = context.debugInfo().findSymbol(settings.map);
    if (!symbol || !context.assets())
        throw Error(context.debugInfo().omitted.contains(settings.map)
                        ? tr("The program never reads %1, so the compiler left it out.").arg(settings.map)
                        : tr("The program has no array called %1.").arg(settings.map));
    if (const assets::Asset* asset = context.assets()->find(settings.map);
        asset && asset->kind == assets::Asset::Kind::Map) {
        m_asset = *asset;
        m_isText = asset->map.isText;
    }
    m_address = symbol->address;
    takeShape(*symbol, context.assets()->sources(), settings.sizeOption("size"));
    takeBehaviours(context.debugInfo(), settings);

    // A program can ask cc65 to leave its text in ASCII, and then the bytes are as in the source.
    if (m_isText && context.assets()->sources().family() == "c64") {
        const Program& program = context.build().program;
        Bytes loaded(0x10000);
        std::ranges::copy(program.bytes, loaded.begin() + program.origin);
        m_isPetscii = !m_asset || read(loaded).screens != m_asset->map.screens;
    }
}

void LiveMap::takeShape(const Symbol& symbol, const assets::SourceSet& sources, QSize givenSize) {
    QList<int> counts; // From the outermost.
    TypePointer element = symbol.type;
    for (; isArrayType(element); element = element->element)
        counts << element->count;

    bool hasPointers = false;
    int items = 0;
    const assets::SourceArray* array = sources.array(symbol.name);
    if (!counts.isEmpty() && (!array || !array->isAssembly())) {
        m_rowHeader = element->kind == Type::Kind::String ? 2 : 0;
        hasPointers = m_rowHeader > 0 || element->kind == Type::Kind::Pointer;
        m_isText |= m_rowHeader > 0;
        m_cellSize = !hasPointers ? element->size : element->element ? element->element->size : 1;
        items = symbol.type->size / std::max(1, element->size);
    } else if (array) {
        // A label has no type, so its lines of data must tell.
        const auto rows = assets::partsOf(sources, *array);
        hasPointers = !rows.isEmpty();
        m_cellSize = hasPointers ? rows[0]->elementSize : array->elementSize;
        items = static_cast<int>(array->items.size());
        counts.clear();
    }
    m_cellSize = std::max(1, m_cellSize);

    const bool hasRows = counts.size() > 1 && !hasPointers;
    m_size = givenSize.isValid() ? givenSize
             : m_asset           ? QSize(m_asset->map.width, m_asset->map.height)
             : hasRows           ? QSize(counts.last(), counts.end()[-2])
                                 : QSize();
    if (m_size.isEmpty())
        throw Error(tr("How many tiles wide and high is a screen of %1? Fill in its size.").arg(symbol.name));

    // Rows of text may end in a zero, but an array of flat screens has rows that hold a whole screen.
    const bool isPadded = hasRows && counts.last() > m_size.width() && counts.last() < 2 * m_size.width();
    const int rowLength = isPadded ? counts.last() : m_size.width();
    m_rowStride = hasPointers ? 0 : rowLength * m_cellSize;
    m_screens = std::max(1, items / (m_size.height() * (hasPointers ? 1 : rowLength)));
    if (qint64(m_size.width()) * m_size.height() * m_screens * m_cellSize > 0x10000)
        throw Error(tr("A map of that size does not fit in the machine's memory."));
}

void LiveMap::takeBehaviours(const DebugInfo& info, const TileSettings& settings) {
    const bool listsSolid = settings.options.contains("solid");
    if (m_asset)
        m_fixedBehaviours = m_asset->map.behaviours;
    if (listsSolid)
        m_fixedBehaviours.removeIf([](const auto& entry) { return entry.value() >= assets::Solid; });
    // A map that is filled while the program runs shows that it is text only by how its walls are named.
    const QString solid = settings.options.value("solid");
    m_isText |= !m_asset && listsSolid && !solid[0].isDigit();
    for (const int tile : assets::parseTileList(solid, m_isText))
        m_fixedBehaviours[tile] = assets::Solid;

    const QString commented = m_asset && !listsSolid ? m_asset->recipe.options.value("behaviours") : QString();
    if (const Symbol* table = info.findSymbol(settings.options.value("behaviours", commented))) {
        m_behaviourTable = *table;
        m_behaviourCount = isArrayType(table->type) ? table->type->count : 256;
    } else if (settings.options.contains("behaviours")) {
        throw Error(tr("The program has no array called %1.").arg(settings.options["behaviours"]));
    }
}

std::uint16_t LiveMap::addressOf(ByteView memory, const assets::Place& place) const {
    const int row = place.screen * m_size.height() + place.y;
    const int start =
        m_rowStride > 0 ? m_address + row * m_rowStride : numberIn(memory, m_address + 2 * row, 2) + m_rowHeader;
    return static_cast<std::uint16_t>(start + place.x * m_cellSize);
}

assets::TileMap LiveMap::read(ByteView memory) const {
    assets::TileMap map{m_size.width(), m_size.height(), {}, m_isText};
    for (int screen = 0; screen < m_screens; ++screen) {
        assets::TileMap::Screen& cells = map.screens.emplace_back();
        for (int y = 0; y < map.height; ++y)
            for (int x = 0; x < map.width; ++x) {
                const int tile = numberIn(memory, addressOf(memory, {x, y, screen}), m_cellSize);
                cells << (m_isPetscii ? sourceCharacterOfPetscii(tile) : tile);
            }
    }
    if (!m_behaviourTable) {
        map.behaviours = m_fixedBehaviours;
        return map;
    }
    const int step = isArrayType(m_behaviourTable->type) ? m_behaviourTable->type->element->size : 1;
    for (int index = 0; index < m_behaviourCount; ++index)
        if (const int tile = m_asset ? assets::tileAtIndex(m_asset->recipe, index) : index; tile >= 0)
            map.behaviours[tile] = numberIn(memory, m_behaviourTable->address + index * step, step);
    return map;
}

QStringList mapCandidates(const InspectorContext& context) {
    constexpr int fewestElements = 3;
    if (!context.assets())
        return {};
    QStringList maps;
    QStringList others;
    QStringList taken;
    for (const assets::Asset& asset : context.assets()->all()) {
        (asset.kind == assets::Asset::Kind::Map       ? maps
         : asset.kind == assets::Asset::Kind::Unknown ? others
                                                      : taken)
            << asset.name;
        taken << asset.uses;
    }
    for (const Symbol& symbol : context.debugInfo().symbols)
        if (!symbol.location.file.isEmpty() && isArrayType(symbol.type) && symbol.type->count >= fewestElements &&
            !taken.contains(symbol.name))
            others << symbol.name;
    maps << others;
    maps.removeDuplicates();
    return maps;
}

} // namespace aula8
