#include "app/assets/exchange/exchange.h"

#include "compilers/support/error.h"
#include "compilers/support/source_text.h"
#include "tests/support/asset_samples.h"
#include "tests/support/property.h"

#include <QImageReader>

using namespace aula8;
using namespace aula8::assets;

namespace {

Sprite spriteOf(const QByteArray& recipe, int bytes) {
    const QByteArray source = "// aula8: " + recipe + "\nchar art[] = {" + QByteArray("0,").repeated(bytes) + "};";
    return ProjectAssets(target("zx-sdcc"), {{"main.c", source}}).find("art")->sprite;
}

QByteArray tiledMap(const QByteArray& data, const QByteArray& more = {},
                    const QByteArray& size = "width='2' height='2'") {
    return "<map orientation='orthogonal' tilewidth='8' tileheight='8' " + size + ">" + more +
           "<layer name='ground'><data " + data + "</data></layer></map>";
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

    QString saved(const QString& name, const QByteArray& contents) const {
        writeFile(m_folder.filePath(name), contents);
        return m_folder.filePath(name);
    }

    Edits roundTrip(ProjectAssets& assets, const Asset& asset) const {
        const bool isMap = asset.kind == Asset::Kind::Map;
        const QString path = m_folder.filePath(isMap ? "año 1.TMX" : "año 1.PNG");
        exportAsset(assets, asset, path);
        return isMap ? assets.write(asset.name, importMap(path, asset.map))
                     : assets.write(asset.name, importSprite(path, asset.sprite));
    }

    QTemporaryDir m_folder;

private slots:
    void exportThenImportLeavesTheSourceUnchanged() {
        VERIFY_PROPERTY([&] {
            const QString id = *rc::gen::element<const char*>("zx-sdcc", "zx-basic", "cpc-sdcc", "c64-ca65");
            ProjectAssets assets(target(id), test::assetSamples(id));
            Asset asset = assets.all()[*rc::gen::resize(100, rc::gen::inRange<int>(0, assets.all().size()))];
            for (Frame& frame : asset.sprite.frames) {
                frame.pixels = *rc::gen::container<Bytes>(frame.pixels.size(),
                                                          rc::gen::inRange<std::uint8_t>(0, asset.sprite.pens.size()));
                frame.attributes =
                    *rc::gen::container<Bytes>(frame.attributes.size(), rc::gen::arbitrary<std::uint8_t>());
            }
            for (TileMap::Screen& screen : asset.map.screens)
                screen[1] = *rc::gen::inRange<int>('#', '[');
            asset.kind == Asset::Kind::Map ? assets.write(asset.name, asset.map)
                                           : assets.write(asset.name, asset.sprite);
            RC_ASSERT(roundTrip(assets, Asset(*assets.find(asset.name))).isEmpty());
        });
    }

    void anExportCarriesTheDrawingToABlankArray() {
        const ProjectAssets assets(target("cpc-sdcc"), test::assetSamples("cpc-sdcc"));
        for (const char* name : {"crab", "spark", "arrow"}) {
            Sprite blank = assets.find(name)->sprite;
            blank.frames.fill(blank.blankFrame());
            exportAsset(assets, *assets.find(name), m_folder.filePath("art.png"));
            QVERIFY2(importSprite(m_folder.filePath("art.png"), blank) == assets.find(name)->sprite, name);
        }
        exportAsset(assets, *assets.find("crab"), m_folder.filePath("crab.gif"));
        QImageReader gif(m_folder.filePath("crab.gif"));
        QCOMPARE(gif.imageCount(), 2);
        QCOMPARE(gif.read().pixel(1, 0), qRgb(255, 255, 255));
    }

    void fitsAPictureToTheMachine() {
        QImage image(16, 8, QImage::Format_ARGB32);
        image.fill(qRgb(250, 10, 10));
        image.setPixel(0, 0, qRgb(250, 250, 20));
        image.setPixel(1, 0, qRgb(255, 200, 0));
        image.setPixel(15, 7, qRgb(0, 0, 0));
        const Frame cells = fitImage(image, spriteOf("zx-cells 16x8 attributes=after", 18)).frames[0];
        QVERIFY(cells.attributes == Bytes({64 + 2 * 8 + 6, 64 + 2 * 8 + 0}));
        QCOMPARE(std::ranges::count(cells.pixels, 1), 3);

        const Sprite inks = fitImage(image, spriteOf("cpc-mode1 4x1", 1), {{8, 8}, true});
        QCOMPARE(inks.frames.size(), 2);
        QCOMPARE(inks.pens[0], 6);
        QCOMPARE(inks.colourAt(inks.frames[0], 0, 0), 24);
        QVERIFY_THROWS_EXCEPTION(Error, fitImage(image, spriteOf("c64-sprite", 128)));
    }

    // The cells 1, 2, 0 and 3, packed by Python's zlib and gzip modules and by the zstd library.
    void readsEachKindOfTiledLayer_data() {
        QTest::addColumn<QByteArray>("data");
        QTest::newRow("CSV") << QByteArray("encoding='csv'>\r\n1,2,\r\n0,3\r\n");
        QTest::newRow("XML") << QByteArray("><tile gid='1'/><tile gid='2'/><tile/><tile gid='3'/>");
        QTest::newRow("base64") << QByteArray("encoding='base64'>\n AQAAAAIAAAAAAAAAAwAAAA==\n");
        QTest::newRow("zlib") << QByteArray("encoding='base64' compression='zlib'>eJxjZGBgYGKAAGYgBgAARAAH");
        QTest::newRow("gzip") << QByteArray(
            "encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGBgYoAAZiAGALXrXbwQAAAA");
        QTest::newRow("zstd") << QByteArray(
            "encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAIAAAAAAAAAAwAAAA==");
    }

    void readsEachKindOfTiledLayer() {
        QFETCH(QByteArray, data);
        saved("sets/walls.tsx", "<tileset><tile id='1'><properties><property name='Solid' type='bool' "
                                "value='true'/></properties></tile><tile id='2' type='deadly'/></tileset>");
        const QByteArray more = "<tileset firstgid='1' source='sets/walls.tsx'/><group><objectgroup><object "
                                "name='Start' x='9' y='3'/></objectgroup></group>";
        const TileMap map = importMap(saved("map.tmx", tiledMap(data, more)),
                                      {.width = 1, .height = 1, .screens = {{0}}, .emptyTile = 9});
        QCOMPARE(map.screens, QList<TileMap::Screen>({{0, 1, 9, 2}}));
        QCOMPARE(map.behaviours, (QMap<int, int>{{1, Solid}, {2, Deadly}}));
        QVERIFY(map.start == assets::Place(1, 0));
    }

    void anInfiniteTiledMapIsAsBigAsWhatIsDrawn() {
        const QByteArray chunks = "encoding='csv'><chunk x='-2' y='0' width='2' height='2'>0,0,0,3</chunk>"
                                  "<chunk x='0' y='0' width='2' height='2'>2,0,0,0</chunk>";
        const TileMap map = importMap(saved("map.tmx", tiledMap(chunks, {}, "width='9' height='9' infinite='1'")), {});
        QCOMPARE(map.screens, QList<TileMap::Screen>({{0, 1, 2, 0}}));
    }

    void readsEachVersionOfSpritePad() {
        const QByteArray sprite = '\x1B' + QByteArray(62, 0) + '\x87';
        for (const char* header : {"060205", "535044 01 01 00 060205", "535044 02 00 0200 0000 0000 0101 060205",
                                   "535044 05 00 0200 0000 00 00 0101 060205 0100 0100"}) {
            const Sprite read = importSprite(saved("art.spd", QByteArray::fromHex(header) + sprite + sprite),
                                             spriteOf("c64-multi-sprite", 64));
            QCOMPARE(read.frames.size(), 2);
            QCOMPARE(read.pens, QList({6, 2, 7, 5}));
            QCOMPARE(toByteArray(read.picture(1).colours).left(5), QByteArray::fromHex("0602070506"));
        }
    }

    void readsSevenUpAndZxPaintbrush() {
        const QByteArray sev = QByteArray::fromHex("53657600 0008 0200 0000 1000 0800 8000000000000000 46 "
                                                   "0100000000000000 0a 3fffffffffffffff feffffffffffffff");
        const QByteArray zxp = "ZX-Paintbrush image\r\n\r\n10*************1\r\n" +
                               QByteArray("****************\r\n").repeated(7) + "\r\n46 0A\r\n";
        for (const QString& path : {saved("art.sev", sev), saved("art.zxp", zxp)}) {
            const Frame frame = importSprite(path, spriteOf("zx-cells 8x8 mask=after attributes=after", 17)).frames[0];
            QCOMPARE(toByteArray(frame.pixels),
                     QByteArray::fromHex("0100") + QByteArray(13, '\xFF') + '\x01' + QByteArray(112, '\xFF'));
            QVERIFY(frame.attributes == Bytes({0x46, 0x0A}));
            QCOMPARE(importSprite(path, spriteOf("zx-cells 8x8", 24)).frames.size(), 2);
        }
    }

    void refusesBadFilesWithTheCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        const auto row = [](const char* cause, const QString& name, const QByteArray& contents) {
            QTest::newRow(cause) << name << contents;
        };
        row("not a PNG", "a.png", "GIF89a");
        row("cut short", "a.spd", "SPD\x01\x05 and no more");
        row("version 9", "a.spd", "SPD\x09");
        row("SevenuP", "a.sev", "");
        row("line 4", "a.zxp", "ZX-Paintbrush image\n\n00000000\n0000\n");
        row("must end in one of", "a.bmp", "");
        row("damaged at line 1", "a.tmx", tiledMap("encoding='csv'>1,1,1,1").chopped(4));
        row("a tile for each cell", "a.tmx",
            tiledMap("encoding='base64' compression='zlib'>" + qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64()));
        row("at most 1048576 cells", "a.tmx", tiledMap("encoding='csv'>1", {}, "width='100000' height='100000'"));
        row("flipped", "a.tmx", tiledMap("encoding='csv'>1,1,2147483649,1"));
        row("lost.tsx", "a.tmx", tiledMap("encoding='csv'>1,1,1,1", "<tileset firstgid='1' source='lost.tsx'/>"));
    }

    void refusesBadFilesWithTheCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, contents);
        try {
            if (name.endsWith("tmx"))
                importMap(saved(name, contents), {});
            else
                importSprite(saved(name, contents), spriteOf("zx-cells 8x8", 8));
            QFAIL("It was accepted.");
        } catch (const Error& error) {
            QVERIFY2(explain(error).contains(QTest::currentDataTag()), error.what());
        }
    }

    void theCommandKeepsAFilesEncodingAndChangesNothingOnFailure() {
        const auto source = [](const QByteArray& row) {
            return SourceText{"// año\r\nchar dot[] = {8, 1, " + row + "};\r\n", QStringConverter::Utf16LE}.encode();
        };
        const QString from = saved("one/dot.h", source("0x81"));
        const QString to = saved("two/dot.h", source("0x00"));
        const QString png = m_folder.filePath("dot.png");
        QProcess aula8;
        const auto run = [&](const QStringList& arguments) {
            aula8.start(AULA8_PROGRAM, QStringList("asset") + arguments);
            return aula8.waitForFinished() ? aula8.exitCode() : -1;
        };
        QCOMPARE(run({"list", from}), 0);
        QVERIFY(aula8.readAllStandardOutput().startsWith("dot\tdot.h:2\t8x1"));
        QCOMPARE(run({"export", from, "dot", png, "--target", "zx-sdcc"}), 0);
        QCOMPARE(run({"import", to, "dot", saved("bad.png", readFile(png).left(60))}), 2);
        QCOMPARE(run({"import", to, "other", png}), 2);
        QCOMPARE(readFile(to), source("0x00"));
        QCOMPARE(run({"import", to, "dot", png}), 0);
        QCOMPARE(readFile(to), source("0x81"));
    }
};

AULA8_SUITE(ExchangeTest)
#include "exchange_test.moc"
