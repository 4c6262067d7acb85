#include "compilers/assets/asset_text.h"
#include "compilers/assets/exchange/tiled.h"
#include "compilers/support/error.h"
#include "compilers/support/files.h"

#include <QDir>
#include <QPointF>
#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

namespace aula8::assets {
namespace {

constexpr int maxTiledParts = 100; ///< Layers and tile sets, together.

using Properties = QHash<QString, QString>; ///< By their names in lower case.

/// Nothing unless it unpacks to exactly `size` bytes.
QByteArray unpack(QByteArray packed, const QString& method, qsizetype size) {
    if (method.isEmpty())
        return packed;
    QByteArray bytes(size, 0);
    if (method == "zstd")
        return ZSTD_decompress(bytes.data(), size, packed.constData(), packed.size()) == std::size_t(size)
                   ? bytes
                   : QByteArray();
    if (method != "zlib" && method != "gzip")
        throw Error(AssetText::tr("Its layers are compressed with \"%1\", which Aula8 does not know.").arg(method));
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = size;
    constexpr int eitherHeader = 32;
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? bytes : QByteArray();
}

void checkXml(const QXmlStreamReader& xml) {
    if (xml.hasError())
        throw Error(AssetText::tr("The file is damaged at line %1.").arg(xml.lineNumber()) + ' ' + xml.errorString());
}

void enterRoot(QXmlStreamReader& xml, QStringView name) {
    if (!xml.readNextStartElement() || xml.name() != name)
        throw Error(AssetText::tr("It is not a file that %1 saved.").arg("Tiled"));
}

Properties readProperties(QXmlStreamReader& xml) {
    Properties properties;
    for (; xml.readNextStartElement(); xml.skipCurrentElement())
        properties[xml.attributes().value("name").toString().toLower()] = xml.attributes().value("value").toString();
    return properties;
}

/// A number or a word in "behaviour"; a tick in "solid" and the like; or the tile's class.
std::optional<int> behaviourIn(const Properties& properties) {
    static const QMap<QString, int> byName{
        {"passable", Passable}, {"deadly", Deadly}, {"pickup", Pickup}, {"solid", Solid}, {"collides", Solid}};
    const QString stated = properties.value("behaviour", properties.value("behavior")).toLower();
    bool isNumber = false;
    if (const int number = stated.toInt(&isNumber); isNumber && number >= 0)
        return number;
    if (!stated.isEmpty() && !byName.contains(stated))
        throw Error(
            AssetText::tr("A tile has the behaviour \"%1\". It must be a number, or passable, deadly, pickup or solid.")
                .arg(stated));
    for (const auto& [name, behaviour] : byName.asKeyValueRange())
        if (stated == name ||
            (stated.isEmpty() && (properties.value(name) == "true" || properties.value("class").toLower() == name)))
            return behaviour;
    return properties.contains("solid") ? std::optional<int>(Passable) : std::nullopt;
}

class TiledReader {
public:
    TiledReader(const QString& path, const TileMap& like)
        : m_folder(QFileInfo(path).dir()), m_xml(readFile(path)), m_map(like) {}

    TileMap run() {
        enterRoot(m_xml, u"map");
        const QXmlStreamAttributes attributes = m_xml.attributes();
        if (attributes.value("orientation") != u"orthogonal")
            throw Error(AssetText::tr("It is not an orthogonal map."));
        if (attributes.value("infinite") == u"1")
            throw Error(AssetText::tr("It is an infinite map. Untick Infinite in its properties, and save it again."));
        m_size = {attributes.value("width").toInt(), attributes.value("height").toInt()};
        m_tileSize = {attributes.value("tilewidth").toInt(), attributes.value("tileheight").toInt()};
        // Its sides may be longer than a screen's, so only the number of cells counts here.
        checkMapSize(std::min(1, m_size.width()), std::min(1, m_size.height()),
                     qint64(m_size.width()) * m_size.height());
        m_gids.resize(m_size.width() * m_size.height());

        // Groups need no more than to be entered.
        for (int groups = 0; groups >= 0 && !m_xml.hasError();) {
            if (!m_xml.readNextStartElement())
                --groups;
            else if (m_xml.name() == u"group" && m_xml.attributes().value("visible") != u"0")
                ++groups;
            else
                readPart(groups == 0);
        }
        checkXml(m_xml);
        if (!m_hasLayer)
            throw Error(AssetText::tr("It has no visible layer of tiles."));
        placeTiles();
        placeExtras();
        return m_map;
    }

private:
    void readPart(bool belongsToMap) {
        const bool isLayer = m_xml.name() == u"layer" && m_xml.attributes().value("visible") != u"0";
        if ((isLayer || m_xml.name() == u"tileset") && ++m_parts > maxTiledParts)
            throw Error(AssetText::tr("It has more than %1 layers and tile sets.").arg(maxTiledParts));
        if (isLayer)
            readLayer();
        else if (m_xml.name() == u"tileset")
            readTileset();
        else if (m_xml.name() == u"objectgroup")
            readObjects();
        else if (m_xml.name() == u"properties" && belongsToMap)
            m_properties = readProperties(m_xml);
        else
            m_xml.skipCurrentElement();
    }

    void readTileset() {
        const quint32 first = m_xml.attributes().value("firstgid").toUInt();
        const QString source = m_xml.attributes().value("source").toString();
        m_firstGid = std::min(m_firstGid.value_or(first), first);
        if (source.isEmpty())
            return readTiles(m_xml, first);
        m_xml.skipCurrentElement();
        try {
            QXmlStreamReader xml(readFile(m_folder.filePath(source)));
            enterRoot(xml, u"tileset");
            readTiles(xml, first);
            checkXml(xml);
        } catch (const Error& error) {
            throw Error(AssetText::tr("Its tile set %1 cannot be read. %2").arg(source, explain(error)));
        }
    }

    void readTiles(QXmlStreamReader& xml, quint32 firstGid) {
        while (xml.readNextStartElement()) {
            if (xml.name() != u"tile") {
                xml.skipCurrentElement();
                continue;
            }
            const QXmlStreamAttributes attributes = xml.attributes();
            Properties& properties = m_tiles[firstGid + attributes.value("id").toUInt()];
            properties["class"] = attributes.value(attributes.hasAttribute("class") ? "class" : "type").toString();
            while (xml.readNextStartElement()) {
                if (xml.name() == u"properties")
                    properties.insert(readProperties(xml));
                else
                    xml.skipCurrentElement();
            }
        }
    }

    QList<quint32> readData() {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        QList<quint32> gids;
        if (attributes.value("encoding") == u"csv") {
            const QString text = m_xml.readElementText();
            for (const QStringView field : QStringView(text).trimmed().tokenize(u',')) {
                bool isNumber = false;
                gids << field.trimmed().toUInt(&isNumber);
                if (!isNumber)
                    return {};
            }
        } else if (attributes.value("encoding") == u"base64") {
            const QByteArray bytes = unpack(QByteArray::fromBase64(m_xml.readElementText().toLatin1()),
                                            attributes.value("compression").toString(), m_gids.size() * 4);
            gids.resize(bytes.size() / 4);
            qFromLittleEndian<quint32>(bytes.constData(), gids.size(), gids.data());
        } else {
            for (; m_xml.readNextStartElement(); m_xml.skipCurrentElement())
                gids << m_xml.attributes().value("gid").toUInt();
        }
        return gids;
    }

    /// Each layer covers those below it.
    void readLayer() {
        const QString name = m_xml.attributes().value("name").toString();
        QList<quint32> gids;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"data")
                gids = readData();
            else
                m_xml.skipCurrentElement();
        }
        checkXml(m_xml);
        if (gids.size() != m_gids.size())
            throw Error(AssetText::tr("Its layer \"%1\" is damaged: it does not hold a tile for each cell.").arg(name));
        for (qsizetype cell = 0; cell < gids.size(); ++cell)
            if (gids[cell] != 0)
                m_gids[cell] = gids[cell];
        m_hasLayer = true;
    }

    void readObjects() {
        for (; m_xml.readNextStartElement(); m_xml.skipCurrentElement()) {
            const QXmlStreamAttributes attributes = m_xml.attributes();
            // An object that is a tile hangs from its bottom left corner.
            for (const char* field : {"name", "type", "class"})
                if (attributes.value(field).compare(u"start", Qt::CaseInsensitive) == 0)
                    m_start = {attributes.value("x").toDouble(),
                               attributes.value("y").toDouble() - attributes.hasAttribute("gid")};
        }
    }

    std::optional<int> tileOf(quint32 gid) const {
        const Properties properties = m_tiles.value(gid);
        if (gid == 0)
            return m_map.emptyTile;
        if (!m_map.isText)
            return properties.contains("number") ? properties["number"].toInt() : gid - m_firstGid.value_or(1);
        return properties["character"].size() == 1 ? std::optional<int>(properties["character"][0].unicode())
                                                   : std::nullopt;
    }

    Place placeOf(int x, int y) const {
        return {x % m_map.width, y % m_map.height, y / m_map.height * (m_size.width() / m_map.width) + x / m_map.width};
    }

    void placeTiles() {
        QSize screen(m_properties.value("screenwidth").toInt(), m_properties.value("screenheight").toInt());
        if (screen.isEmpty())
            screen = m_map.screens.size() > 1 ? QSize(m_map.width, m_map.height) : m_size;
        if (m_size.width() % screen.width() != 0 || m_size.height() % screen.height() != 0)
            throw Error(AssetText::tr("It is %1x%2 cells, which is not a whole number of %3x%4 screens.")
                            .arg(m_size.width())
                            .arg(m_size.height())
                            .arg(screen.width())
                            .arg(screen.height()));
        checkMapSize(screen.width(), screen.height(), 1);
        m_map.width = screen.width();
        m_map.height = screen.height();
        m_map.screens.fill(m_map.blankScreen(), m_gids.size() / (m_map.width * m_map.height));

        constexpr quint32 flipBits = 0xF0000000;
        for (int cell = 0; cell < m_gids.size(); ++cell) {
            const int x = cell % m_size.width();
            const int y = cell / m_size.width();
            const std::optional<int> tile = tileOf(m_gids[cell]);
            if (m_gids[cell] & flipBits)
                throw Error(
                    AssetText::tr("The tile at column %1, row %2 is flipped or turned, which an array cannot record.")
                        .arg(x)
                        .arg(y));
            if (!tile)
                throw Error(AssetText::tr("This map is made of text, so the tile at column %1, row %2 needs a property "
                                          "called \"character\".")
                                .arg(x)
                                .arg(y));
            m_map.at(placeOf(x, y)) = *tile;
        }
    }

    void placeExtras() {
        for (const auto& [gid, properties] : std::as_const(m_tiles).asKeyValueRange()) {
            const auto behaviour = behaviourIn(properties);
            if (const auto tile = tileOf(gid); tile && behaviour == Passable)
                m_map.behaviours.remove(*tile);
            else if (tile && behaviour)
                m_map.behaviours[*tile] = *behaviour;
        }
        if (m_start && !m_tileSize.isEmpty()) {
            const double x = m_start->x() / m_tileSize.width();
            const double y = m_start->y() / m_tileSize.height();
            if (x >= 0 && y >= 0 && x < m_size.width() && y < m_size.height())
                m_map.start = placeOf(static_cast<int>(x), static_cast<int>(y));
        }
    }

    QDir m_folder;
    QXmlStreamReader m_xml;
    TileMap m_map;
    QSize m_size;
    QSize m_tileSize;
    Properties m_properties;
    QHash<quint32, Properties> m_tiles;
    QList<quint32> m_gids;
    std::optional<quint32> m_firstGid;
    std::optional<QPointF> m_start;
    int m_parts = 0;
    bool m_hasLayer = false;
};

} // namespace

TileMap readTiledMap(const QString& path, const TileMap& like) {
    return TiledReader(path, like).run();
}

} // namespace aula8::assets
