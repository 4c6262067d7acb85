#include "compilers/assets/exchange/tiled.h"

#include <QHash>
#include <QVariant>
#include <QXmlStreamWriter>

namespace aula8::assets {
namespace {

class TiledWriter {
public:
    TiledWriter(const TileMap& map, const TileSheet& sheet)
        : m_map(map), m_sheet(sheet), m_across(columnsFor(map.screens.size())), m_width(map.width * m_across),
          m_height(map.height * map.screens.size() / m_across), m_xml(&m_file) {}

    QByteArray run() {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        open("map", {{"version", "1.8"},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", m_width},
                     {"height", m_height},
                     {"tilewidth", m_sheet.tileSize.width()},
                     {"tileheight", m_sheet.tileSize.height()},
                     {"infinite", 0},
                     {"nextlayerid", 3},
                     {"nextobjectid", 2}});
        if (m_map.screens.size() > 1)
            writeProperties({{"screenWidth", m_map.width}, {"screenHeight", m_map.height}});
        writeTileset();
        writeLayer();
        if (m_map.start)
            writeStart(*m_map.start);
        m_xml.writeEndDocument();
        return m_file;
    }

private:
    using Fields = QList<std::pair<QString, QVariant>>;

    void open(const QString& element, const Fields& attributes) {
        m_xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            m_xml.writeAttribute(name, value.toString());
    }

    void close(int elements = 1) {
        for (; elements > 0; --elements)
            m_xml.writeEndElement();
    }

    void writeProperties(const Fields& properties) {
        open("properties", {});
        for (const auto& [name, value] : properties) {
            open("property",
                 {{"name", name}, {"type", value.typeId() == QMetaType::Int ? "int" : "string"}, {"value", value}});
            close();
        }
        close();
    }

    void writeTileset() {
        const int count = m_sheet.tiles.size();
        const QSize tile = m_sheet.tileSize;
        open("tileset", {{"firstgid", 1},
                         {"name", "tiles"},
                         {"tilewidth", tile.width()},
                         {"tileheight", tile.height()},
                         {"tilecount", count},
                         {"columns", m_sheet.columns}});
        open("image", {{"source", m_sheet.file},
                       {"width", tile.width() * m_sheet.columns},
                       {"height", tile.height() * ((count - 1) / m_sheet.columns + 1)}});
        close();
        for (int id = 0; id < count; ++id) {
            const int number = m_sheet.tiles[id];
            Fields properties{{"behaviour", m_map.behaviours.value(number)}};
            if (m_map.isText)
                properties.append({"character", QString(QChar(number))});
            else if (number != id)
                properties.append({"number", number});
            open("tile", {{"id", id}});
            writeProperties(properties);
            close();
        }
        close();
    }

    void writeLayer() {
        QHash<int, QString> gids;
        for (int id = 0; id < m_sheet.tiles.size(); ++id)
            gids[m_sheet.tiles[id]] = QString::number(id + 1);
        QString text;
        for (int y = 0; y < m_height; ++y) {
            text += '\n';
            for (int x = 0; x < m_width; ++x)
                text +=
                    gids[m_map.at({x % m_map.width, y % m_map.height, y / m_map.height * m_across + x / m_map.width})] +
                    ',';
        }
        open("layer", {{"id", 1}, {"name", "cells"}, {"width", m_width}, {"height", m_height}});
        open("data", {{"encoding", "csv"}});
        m_xml.writeCharacters(text.chopped(1) + '\n');
        close(2);
    }

    void writeStart(const Place& start) {
        const int x = start.screen % m_across * m_map.width + start.x;
        const int y = start.screen / m_across * m_map.height + start.y;
        open("objectgroup", {{"id", 2}, {"name", "places"}});
        open("object", {{"id", 1},
                        {"name", "start"},
                        {"x", (x + 0.5) * m_sheet.tileSize.width()},
                        {"y", (y + 0.5) * m_sheet.tileSize.height()}});
        open("point", {});
        close(3);
    }

    const TileMap& m_map;
    const TileSheet& m_sheet;
    int m_across;
    int m_width;
    int m_height;
    QByteArray m_file;
    QXmlStreamWriter m_xml;
};

} // namespace

int columnsFor(int count) {
    int columns = std::clamp(count, 1, 16);
    while (count % columns != 0)
        --columns;
    return columns;
}

QByteArray writeTiledMap(const TileMap& map, const TileSheet& sheet) {
    return TiledWriter(map, sheet).run();
}

} // namespace aula8::assets
