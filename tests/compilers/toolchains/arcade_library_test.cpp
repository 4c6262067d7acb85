#include "compilers/build/build.h"
#include "compilers/debuginfo/expression.h"
#include "compilers/project/target.h"
#include "emulator/core/key_script.h"
#include "tests/support/suite.h"

#include <QtTest>

using namespace aula8;

namespace {

BuildResult buildArcade(const QString& target, const QByteArray& source) {
    return build({target, {"main.c"}, {{"main.c", source}}}, {});
}

/// A sample on its target's machine, seen as the library's 256 x 192 pixels.
class ArcadeRun {
public:
    ArcadeRun(const QString& targetId, const QString& sample)
        : m_built(buildArcade(targetId, readFile(AULA8_SOURCE_DIR "/tests/data/arcade/" + sample))),
          m_machine(createMachine(machineModel(target(targetId).machine), {})) {
        if (m_built.succeeded())
            m_machine->start(m_built.program);
    }

    QString messages() const { return m_built.diagnostics.isEmpty() ? "" : m_built.diagnostics.first().toString(); }
    const MachineDescription& machine() const { return m_machine->description(); }

    /// Returns the sound. `keys` count frames from now.
    QList<std::int16_t> run(int frames, std::string_view keys = {}) {
        const KeyScript script = KeyScript::parse(keys, machine());
        QList<std::int16_t> sound;
        for (int frame = 0; frame < frames; ++frame) {
            m_machine->setKeys(script.at(frame));
            m_machine->runFrame({.picture = true, .sound = true});
            sound += QList<std::int16_t>(m_machine->sound().begin(), m_machine->sound().end());
        }
        return sound;
    }

    int value(const QString& expression) const {
        const auto peek = [this](std::uint16_t address) { return m_machine->peek(address); };
        return static_cast<int>(evaluate(expression, m_built.debugInfo, peek).number.value());
    }

    /// The grid is in the middle of the screen. The result is one of the library's colours, or -1.
    int colour(int x, int y) const {
        static const std::map<std::string, QList<int>> ownNumbers{{"zx", {0, 1, 2, 3, 4, 5, 6, 7}},
                                                                  {"cpc", {0, 2, 6, 8, 18, 20, 24, 26}},
                                                                  {"c64", {0, 6, 10, 4, 5, 3, 7, 1}}};
        const VideoLayout& video = machine().video;
        const int scale = qRound(1 / video.pixelAspect);
        const int left = video.paper.x + (video.paper.width - 256 * scale) / 2;
        const int top = video.paper.y + (video.paper.height - 192) / 2;
        const int shown = m_machine->picture()[(top + y) * video.width + left + x * scale];
        return static_cast<int>(ownNumbers.at(machine().family).indexOf(shown));
    }

    /// A character for each pixel.
    QByteArray cells(int column, int row, int count = 1) const {
        QByteArray pixels;
        for (int x = column * 16; x < (column + count) * 16; ++x)
            for (int y = row * 16; y < row * 16 + 16; ++y)
                pixels += static_cast<char>('0' + colour(x, y));
        return pixels;
    }

private:
    BuildResult m_built;
    std::unique_ptr<Machine> m_machine;
};

/// From the median time between the rises of a square wave; 0 for silence.
double pitchOf(const QList<std::int16_t>& sound, double sampleRate) {
    const auto [lowest, highest] = std::ranges::minmax(sound);
    if (highest - lowest < 1000)
        return 0;
    const int middle = (lowest + highest) / 2;
    QList<qsizetype> rises;
    for (qsizetype index = 1; index < sound.size(); ++index)
        if (sound[index - 1] <= middle && sound[index] > middle)
            rises << index;
    std::adjacent_difference(rises.begin(), rises.end(), rises.begin());
    std::ranges::sort(rises);
    return sampleRate / static_cast<double>(rises.value(rises.size() / 2, 1));
}

} // namespace

class ArcadeLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"zx-sdcc", "zx-z88dk", "cpc-sdcc", "c64-cc65"})
            QTest::newRow(id) << id;
    }

    void init() {
        QFETCH_GLOBAL(QString, id);
        m_target = id;
        if (!target(id).isInstalled({}))
            QSKIP("Its compiler is not installed.");
    }

    void drawsEveryPixelOfItsTiles() {
        constexpr std::array tile{0x80, 0x41, 0x23, 0x17, 0x0F, 0xAA, 0x55, 0xFE};
        constexpr int blue = 1;
        ArcadeRun run(m_target, "picture.c");
        QCOMPARE(run.messages(), "");
        run.run(40);
        QCOMPARE(run.value("done"), 1);
        for (int y = -8; y < 200; ++y) {
            for (int x = -8; x < 264; ++x) {
                int expected = blue;
                if (x >= 0 && x < 256 && y >= 0 && y < 192 && y / 16 != 8)
                    expected = (tile[y / 2 % 8] << (x / 2 % 8) & 0x80 ? x : y) / 16 % 8;
                if (run.colour(x, y) != expected)
                    QFAIL(
                        qPrintable(QString("%1, %2 is %3, not %4").arg(x).arg(y).arg(run.colour(x, y)).arg(expected)));
            }
        }
    }

    void writesSpanishAndNumbers() {
        ArcadeRun run(m_target, "text.c");
        QCOMPARE(run.messages(), "");
        run.run(30);
        const QByteArray blank(256, '0');
        // Rows 0 to 2 differ in their first cell, in the case of their A, and in the tilde.
        QVERIFY(run.cells(0, 0) != run.cells(0, 1) && run.cells(0, 0) != blank);
        QVERIFY(run.cells(2, 0) != run.cells(2, 1) && run.cells(2, 0) != run.cells(0, 1));
        QCOMPARE(run.cells(3, 0, 13), run.cells(3, 1, 13));
        QCOMPARE(run.cells(0, 2), run.cells(0, 1));
        QVERIFY(run.cells(1, 2) != run.cells(1, 1));
        QCOMPARE(run.cells(2, 2, 2), run.cells(2, 1, 2));
        QVERIFY(run.cells(0, 4) != blank);
        QCOMPARE(run.cells(0, 4, 16), run.cells(0, 3, 16));
        QVERIFY(run.cells(15, 5) != blank);
        QCOMPARE(run.cells(0, 6, 16), blank.repeated(16));
    }

    void readsEveryKeyOfEachButton() {
        ArcadeRun run(m_target, "game.c");
        QCOMPARE(run.messages(), "");
        run.run(60);
        const std::map<std::string, QStringList> arrows{
            {"zx", {"7", "6", "5", "8", "space"}},
            {"cpc", {"up", "down", "left", "right", "copy"}},
            {"c64", {"shift down", "down", "shift right", "right", "space"}}};
        for (const QStringList& keys : {arrows.at(run.machine().family),
                                        {"q", "a", "o", "p", "space"},
                                        {"joy-up", "joy-down", "joy-left", "joy-right", "joy-fire"}}) {
            for (int bit = 0; bit < 5; ++bit) {
                run.run(40, ("0-39:" + QString(keys[bit]).replace(' ', ",0-39:")).toStdString());
                QVERIFY2(run.value("held") == 1 << bit, qPrintable(keys[bit]));
            }
            run.run(5, "0-4:k");
            QCOMPARE(run.value("held"), 0);
        }
    }

    void remembersATapDuringALongWait() {
        ArcadeRun run(m_target, "game.c");
        QCOMPARE(run.messages(), "");
        run.run(110, "60-62:space,70-71:q");
        QCOMPARE(run.value("presses"), 1);
        run.run(50, "0-49:q,5-7:space");
        QCOMPARE(run.value("presses"), 1);
    }

    void drawsTenTilesInEveryFrame() {
        ArcadeRun run(m_target, "game.c");
        QCOMPARE(run.messages(), "");
        run.run(60);
        const int before = run.value("frames");
        run.run(100);
        QCOMPARE(run.value("frames") - before, 100);
    }

    void playsAToneAndStops() {
        ArcadeRun run(m_target, "game.c");
        QCOMPARE(run.messages(), "");
        run.run(66, "60-62:space");
        const double pitch = pitchOf(run.run(18), run.machine().sampleRate);
        QVERIFY2(std::abs(pitch - 440) < 5, qPrintable(QString::number(pitch)));
        run.run(12);
        QCOMPARE(pitchOf(run.run(10), run.machine().sampleRate), 0);
    }

    void rollsAFairDieTheSameEverywhere() {
        ArcadeRun run(m_target, "game.c");
        QCOMPARE(run.messages(), "");
        run.run(60);
        std::uint16_t state = 1;
        for (int step = 0; step < 6; ++step) {
            state ^= state << 7;
            state ^= state >> 9;
            state ^= state << 8;
            if (step % 2 == 1)
                QCOMPARE(run.value(QString("first_rolls[%1]").arg(step / 2)), state % 200);
        }
        // 240 rolls give 40 of each, with a standard deviation of 5.8.
        for (int face = 0; face < 6; ++face)
            QVERIFY(std::abs(run.value(QString("rolls[%1]").arg(face)) - 40) < 18);
    }

    void staysOutOfOtherBuilds() {
        const BuildResult built = buildArcade(m_target, "void draw_tile(void) {}\nvoid main(void) { draw_tile(); }\n");
        QVERIFY(built.succeeded());
        for (const CommandRecord& command : built.commands)
            QVERIFY(!command.commandLine().contains("arcade"));
    }

    void offersItsNamesToTheEditor() { QVERIFY(target(m_target).libraryHeaders({})["arcade.h"].contains("draw_tile")); }

private:
    QString m_target;
};

AULA8_SUITE(ArcadeLibraryTest)
#include "arcade_library_test.moc"
