#include "compilers/assets/patch.h"
#include "compilers/assets/project_assets.h"
#include "tests/compilers/support/built_program.h"
#include "tests/support/asset_samples.h"
#include "tests/support/suite.h"

using namespace aula8;
using namespace aula8::assets;

namespace {

/// Makes seeded changes, and checks that the edits and the source both tell of them.
class Scribbler {
public:
    Scribbler(const QString& targetId, const Files& texts, int seed)
        : assets(target(targetId), texts), m_target(target(targetId)), m_random(seed) {}

    void change(const QString& name, bool reshapes) {
        const Asset asset = *assets.find(name);
        Files texts = assets.texts();
        if (asset.kind == Asset::Kind::Map) {
            const TileMap map = changed(asset.map, reshapes);
            applyEdits(assets.write(name, map), texts);
            QVERIFY2(ProjectAssets(m_target, texts).find(name)->map.screens == map.screens, qPrintable(name));
        } else {
            const Sprite sprite = changed(asset.sprite, reshapes);
            applyEdits(assets.write(name, sprite), texts);
            QVERIFY2(ProjectAssets(m_target, texts).find(name)->sprite.frames == sprite.frames, qPrintable(name));
        }
        QCOMPARE(texts, assets.texts());
    }

    /// Not the frames behind a table, which change with it.
    QStringList names() const {
        QStringList names;
        for (const Asset& asset : assets.all())
            names << asset.name;
        for (const Asset& asset : assets.all())
            names.removeIf([&](const QString& name) { return asset.uses.contains(name); });
        return names;
    }

    ProjectAssets assets;

private:
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }

    template <typename List>
    void addOrRemove(List& list, const typename List::value_type& blank) {
        if (list.size() > 1 && below(2) == 0)
            list.removeAt(below(list.size()));
        for (int count = below(3); count > 0; --count)
            list.insert(below(list.size() + 1), blank);
    }

    TileMap changed(TileMap map, bool reshapes) {
        if (reshapes) {
            map = map.resized(2 + below(6), 2 + below(4));
            addOrRemove(map.screens, map.blankScreen());
        }
        TileMap::Screen& screen = map.screens[below(map.screens.size())];
        const int cell = below(screen.size());
        screen[cell] = !map.isText ? screen[cell] ^ 33 : screen[cell] == '#' ? screen[1] : '#';
        return map;
    }

    Sprite changed(Sprite sprite, bool reshapes) {
        const PixelFormat& pixels = *sprite.format.pixels;
        const QSize step = pixels.sizeStep().expandedTo({5, 2});
        if (reshapes && !pixels.fixedSize.isValid())
            sprite = sprite.resized((1 + below(3)) *
                                        (step.width() == 5 && sprite.format.headerSize() == 0 ? 8 : step.width()),
                                    (1 + below(3)) * step.height());
        if (reshapes)
            addOrRemove(sprite.frames, sprite.blankFrame());
        for (int stroke = 0; stroke < 5; ++stroke) {
            Frame& frame = sprite.frames[below(sprite.frames.size())];
            frame.pixels[below(frame.pixels.size())] = below(pixels.penCount());
            if (!frame.attributes.empty())
                frame.attributes[0] = below(256);
        }
        return sprite;
    }

    const Target& m_target;
    QRandomGenerator m_random;
};

void addTargetRows() {
    QTest::addColumn<QString>("id");
    for (const char* id : {"zx-sdcc", "zx-z88dk", "zx-basic", "cpc-sdcc", "c64-ca65", "c64-cc65"})
        QTest::newRow(id) << id;
}

} // namespace

class AssetBuildsTest : public QObject {
    Q_OBJECT

private slots:
    void anyChangeReadsBack_data() { addTargetRows(); }

    void anyChangeReadsBack() {
        QFETCH(QString, id);
        for (int seed = 0; seed < 25 && !QTest::currentTestFailed(); ++seed) {
            Files texts = test::assetSamples(id);
            const bool hasCrLf = seed % 2 == 1;
            texts.first().replace("\n", hasCrLf ? "\r\n" : "\n");
            Scribbler scribbler(id, texts, seed);
            for (int round = 0; round < 4; ++round)
                for (const QString& name : scribbler.names())
                    scribbler.change(name, round != 1);
            const QByteArray text = scribbler.assets.texts().first();
            QCOMPARE(text.count("\r\n"), hasCrLf ? text.count('\n') : 0);
        }
    }

    void whateverIsWrittenCompiles_data() { addTargetRows(); }

    void whateverIsWrittenCompiles() {
        QFETCH(QString, id);
        SKIP_UNLESS_INSTALLED(id);
        for (int seed = 0; seed < 3; ++seed) {
            Scribbler scribbler(id, test::assetSamples(id), seed);
            for (int round = 0; round <= seed; ++round)
                for (const QString& name : scribbler.names())
                    scribbler.change(name, true);
            const BuildResult result = test::buildFiles(id, scribbler.assets.texts());
            QVERIFY2(result.succeeded(), test::messagesOf(result).toUtf8() + scribbler.assets.texts().first());
        }
    }

    void aPatchEqualsARebuild_data() { addTargetRows(); }

    void aPatchEqualsARebuild() {
        QFETCH(QString, id);
        SKIP_UNLESS_INSTALLED(id);
        const Files before = test::assetSamples(id);
        const BuildResult built = test::buildFiles(id, before);
        VERIFY_BUILT(built);
        const auto patched = [&](const Files& after) {
            return patchProgram(before, after, target(id), built.program, built.debugInfo);
        };
        Scribbler scribbler(id, before, 1);
        for (const QString& name : scribbler.names()) {
            // Compilers merge equal strings, so rows behind pointers have no place of their own.
            if (name != "levels")
                scribbler.change(name, false);
            QVERIFY2(patched(scribbler.assets.texts()), qPrintable(name));
        }
        const BuildResult rebuilt = test::buildFiles(id, scribbler.assets.texts());
        VERIFY_BUILT(rebuilt);
        QVERIFY(rebuilt.program != built.program);
        QVERIFY(patched(scribbler.assets.texts()) == rebuilt.program);

        Program stale = built.program;
        std::ranges::fill(stale.bytes, 0x55);
        QVERIFY(!patchProgram(before, scribbler.assets.texts(), target(id), stale, built.debugInfo));
        Files edited = scribbler.assets.texts();
        edited.last() += '\n';
        QVERIFY(!patched(edited));
        const QString name = scribbler.names().first();
        Sprite longer = scribbler.assets.find(name)->sprite;
        longer.frames << longer.blankFrame();
        scribbler.assets.write(name, longer);
        QVERIFY(!patched(scribbler.assets.texts()));
    }

    void aPatchIsRightOrRefused_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("source");
        const auto row = [](const char* name, const QString& id, const QByteArray& array, const QByteArray& code) {
            QTest::newRow(name) << id << array + "\nunsigned char sum, i;\nint main(void) { " + code + " return 0; }\n";
        };
        const QByteArray constant = "const unsigned char art[] = {8, 2, 7@, 0};";
        row("a constant index", "zx-sdcc", constant, "sum = art[2];");
        row("an index that can be worked out", "zx-sdcc", constant, "unsigned char k = 2; sum = art[k];");
        row("a constant address", "zx-sdcc", constant, "sum = *(art + 2);");
        row("through a macro", "zx-sdcc", constant + "\n#define ROW(sprite) sprite[2]", "sum = ROW(art);");
        row("a constant index in cc65", "c64-cc65", constant, "sum = art[2];");
        row("equal strings", "zx-sdcc", "const char* art[] = {\"11\", \"1@\"};", "sum = art[i][i];");
        row("a branch that is not taken", "zx-sdcc",
            "#ifdef A\nchar art[] = {1, @};\n#else\nchar art[] = {1, 1};\n#endif", "sum = art[i];");
    }

    void aPatchIsRightOrRefused() {
        QFETCH(QString, id);
        QFETCH(QByteArray, source);
        SKIP_UNLESS_INSTALLED(id);
        const Files before{{"main.c", QByteArray(source).replace('@', "1")}};
        const Files after{{"main.c", source.replace('@', "2")}};
        const BuildResult built = test::buildFiles(id, before);
        VERIFY_BUILT(built);
        const auto patched = patchProgram(before, after, target(id), built.program, built.debugInfo);
        QVERIFY(!patched || patched == test::buildFiles(id, after).program);
    }
};

AULA8_SUITE(AssetBuildsTest)
#include "asset_builds_test.moc"
