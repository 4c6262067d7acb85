#include "emulator/core/key_script.h"
#include "emulator/cpc/cpc_machine.h"
#include "tests/compilers/support/built_program.h"
#include "tests/support/suite.h"

using namespace aula8;

namespace {

/// A built program on a CPC 6128, with the built-in firmware unless a ROM is named.
class CpcRun {
public:
    explicit CpcRun(const BuildResult& result, const QString& rom = {}) : m_info(result.debugInfo) {
        Setup setup;
        if (!rom.isEmpty())
            setup.romFiles["cpc6128"] = rom;
        m_machine = createMachine(machineModel("cpc6128"), setup);
        m_machine->start(result.program);
    }

    void run(int frames, std::string_view keys = {}) {
        const KeyScript script = keys.empty() ? KeyScript() : KeyScript::parse(keys, m_machine->description());
        for (int frame = 0; frame < frames; ++frame) {
            m_machine->setKeys(script.at(frame));
            m_machine->runFrame({});
        }
    }

    void runTo(const QString& function) {
        cpc::Board& board = dynamic_cast<cpc::CpcMachine&>(*m_machine).board();
        const int address = std::ranges::find(m_info.symbols, function, &Symbol::name)->address;
        for (int step = 0; step < 1'000'000 && (board.cpu.pc != address || board.memory.lowerRomOn()); ++step)
            board.run({}, 1);
    }

    qint64 number(const QString& expression) const {
        const auto peek = [this](std::uint16_t address) { return m_machine->peek(address); };
        return static_cast<qint64>(evaluate(expression, m_info, peek).number.value_or(-1));
    }

    QByteArray screen() const { return toByteArray(m_machine->ram()).mid(0xC000); }

    /// A box of the screen's bytes, line by line.
    QByteArray box(int byte, int line, int width, int height) const {
        QByteArray bytes;
        const QByteArray all = screen();
        for (int y = line; y < line + height; ++y)
            bytes += all.mid(y / 8 * 80 + y % 8 * 2048 + byte, width);
        return bytes;
    }

    int pixel(int x, int y) const {
        const VideoLayout& video = m_machine->description().video;
        return m_machine->picture()[(video.paper.y + y) * video.width + video.paper.x + x];
    }

private:
    DebugInfo m_info;
    std::unique_ptr<Machine> m_machine;
};

BuildResult buildForCpc(const QByteArray& source) {
    return test::buildFiles("cpc-sdcc", {{"main.c", source}});
}

/// The walker tutorial's listings, byte for byte. Empty without the tutorial.
Files walkerFiles(const QByteArray& program) {
    const QString path = test::tutorialsFolder() + "/walker-cpc.txt";
    if (!QFileInfo::exists(path))
        return {};
    const QByteArray page = readFile(path);
    const auto listing = [&](const QByteArray& start, const QByteArray& end) {
        const qsizetype from = page.indexOf(start);
        return page.mid(from, page.indexOf(end, from) - from);
    };
    return {{"Nick.h", listing("/*", "\nPara ")}, {"main.c", listing("// " + program, "\nSi ")}};
}

} // namespace

class CpcCTest : public QObject {
    Q_OBJECT

    static void addWalkers() {
        QTest::addColumn<QByteArray>("program");
        QTest::addColumn<int>("walkers");
        QTest::newRow("sprite01") << QByteArray("sprite01.c") << 1;
        QTest::newRow("sprite02") << QByteArray("sprite02.c") << 4;
    }

private slots:
    void variablesShowWhileTheFirmwareIsPagedInOverThem() {
        const BuildResult result = test::buildFiles(
            "cpc-sdcc",
            {{"main.c", "#include <stdio.h>\nint magic = 1234;\nvoid main(void) { for (;;) putchar('x'); }\n"}});
        VERIFY_BUILT(result);
        CpcRun cpc(result);
        for (int frame = 0; frame < 20; ++frame) {
            cpc.run(1);
            QCOMPARE(cpc.number("magic"), 1234);
        }
    }

    void initTestCase() { SKIP_UNLESS_INSTALLED("cpc-sdcc"); }

    void inlineAssemblyAndTheLibraryBothGetTheirArguments() {
        const BuildResult result = buildForCpc(test::sample("cpc/conventions.c"));
        VERIFY_BUILT(result);
        QCOMPARE(test::messagesOf(result), "");
        CpcRun cpc(result);
        cpc.run(10);
        const QMap<QString, qint64> expected{
            {"difference", 993},      {"quotient", 142}, {"left_over", 6}, {"long_quotient", 142857},
            {"product", -30'000'000}, {"same", 1},       {"order", 1}};
        for (const auto [name, value] : expected.asKeyValueRange())
            QCOMPARE(cpc.number(name), value);
    }

    void printfShowsSpanishAndLeavesControlCodesAlone() {
        const BuildResult printed = buildForCpc(R"(#include <stdio.h>
            void main(void) { printf("áéíóúüñçÁÉÍÓÚÜÑÇ\n¿¡£©\x1F\x0A\x0A" "a\xC3" "b\xFF"); })");
        const BuildResult direct = buildForCpc(R"(#include <cpc.h>
            const char* rest = "\r\n\xAE\xAF\xA3\xA4\x1F\x0A\x0A" "a\xC3" "b\xFF";
            void main(void) { for (int c = 0xB0; c < 0xC0; c++) txt_output(c); while (*rest) txt_output(*rest++); })");
        VERIFY_BUILT(printed);
        VERIFY_BUILT(direct);
        CpcRun one(printed);
        CpcRun other(direct);
        one.run(20);
        other.run(20);
        QVERIFY(one.box(18, 72, 2, 8) != QByteArray(16, 0));
        QVERIFY(one.screen() == other.screen());
    }

    void theHeaderReachesTheFirmware() {
        const BuildResult result = buildForCpc(test::sample("cpc/firmware_calls.c"));
        VERIFY_BUILT(result);
        CpcRun cpc(result);
        cpc.run(90, "50-52:enter,60-70:space,60-70:joy-left");
        const QMap<QString, qint64> expected{{"on_line", 14}, {"off_line", 6}, {"queued", 5}, {"ticks", 60},
                                             {"waited", 10},  {"typed", ' '},  {"space", 1},  {"joystick", 4}};
        for (const auto [name, value] : expected.asKeyValueRange())
            QCOMPARE(cpc.number(name), value);
        QCOMPARE((QList{cpc.pixel(-1, 0), cpc.pixel(64, 8), cpc.pixel(80, 8)}), (QList{3, 21, 16}));
    }

    void aProgramMayChooseItsOrigin() {
        const BuildResult high = buildForCpc("#define CPC_ORIGIN 0x4000 /* for the firmware */\nvoid main(void) {}\n");
        VERIFY_BUILT(high);
        QCOMPARE(high.program.origin, 0x4000);
        QCOMPARE(buildForCpc("// #define CPC_ORIGIN 0x4000\nvoid main(void) {}\n").program.origin, 0x0100);
        QVERIFY(test::messagesOf(buildForCpc("\n#define CPC_ORIGIN 0xC000\nvoid main(void) {}\n"))
                    .startsWith("main.c:2: error: CPC_ORIGIN must be"));
    }

    void librariesMayIncludeBetweenAnglesAndSlashes() {
        const Files files{{"main.c", "#include <answer.h>\nunsigned char copy; void main(void) { copy = answer; }"},
                          {"answer.h", "extern unsigned char answer;\n"},
                          {"lib/data.s", ".area _CODE\n_answer::\n.include /value.asm/\n"},
                          {"lib/value.asm", ".db 42\n"}};
        const BuildResult result = test::buildFiles("cpc-sdcc", files, {"main.c", "lib/data.s"});
        VERIFY_BUILT(result);
        CpcRun cpc(result);
        cpc.run(1);
        QCOMPARE(cpc.number("copy"), 42);
    }

    void theTemplateFollowsTheJoystick() {
        const BuildResult result = test::buildFiles("cpc-sdcc", target("cpc-sdcc").templateFiles());
        VERIFY_BUILT(result);
        CpcRun cpc(result);
        cpc.run(50);
        const qint64 x = cpc.number("x");
        cpc.run(20, "0-19:joy-left");
        QVERIFY(x > 20 && cpc.number("x") < x - 5);
    }

    void theWalkerTutorialRunsAsPrinted_data() { addWalkers(); }
    void theWalkerTutorialRunsAsPrinted() {
        QFETCH(QByteArray, program);
        QFETCH(int, walkers);
        const Files files = walkerFiles(program);
        if (files.isEmpty())
            QSKIP("The tutorials are not there.");
        QVERIFY(files["main.c"].contains("\u00A0"));
        const BuildResult result = test::buildFiles("cpc-sdcc", files);
        VERIFY_BUILT(result);
        CpcRun cpc(result);
        cpc.run(107); // After 7 frames of setting up, 600 ticks: 30 steps for the first walker.
        cpc.runTo("GetTime");
        QVERIFY(std::abs(cpc.number("aSprites[0].nX") - 30) <= 1);
        QCOMPARE((QList{cpc.pixel(-1, 0), cpc.pixel(0, 0)}), (QList{0, 26}));

        const QString last = QString("aSprites[%1].").arg(walkers - 1);
        const auto field = [&](const char* name) { return static_cast<int>(cpc.number(last + name)); };
        const int drawing = std::array{0, 1, 2, 1}[field("nKey")] + 3 * field("eDirection");
        QByteArray expected;
        for (int byte = 0; byte < 12 * 28; ++byte)
            expected += static_cast<char>(cpc.number(QString("NickSprite[%1]").arg(drawing * 12 * 28 + byte)));
        QCOMPARE(cpc.box(field("nX"), field("nY"), 12, 28), expected);
    }

    void theWalkersLookAsOnAmstradsFirmware_data() { addWalkers(); }
    void theWalkersLookAsOnAmstradsFirmware() {
        QFETCH(QByteArray, program);
        QFETCH(int, walkers);
        const Files files = walkerFiles(program);
        const QString rom = qEnvironmentVariable("AULA8_CPC6128_ROM");
        if (files.isEmpty() || rom.isEmpty())
            QSKIP("It needs the tutorials, and Amstrad's ROM in AULA8_CPC6128_ROM.");
        const BuildResult result = test::buildFiles("cpc-sdcc", files);
        VERIFY_BUILT(result);
        // Walkers that are due together take their turns in either order, so screens are compared where all stand
        // alike.
        CpcRun ours(result);
        CpcRun theirs(result, rom);
        const auto drawNext = [&](CpcRun& cpc) {
            cpc.runTo("PutSpriteMode0");
            cpc.runTo("GetTime");
            QList<qint64> places;
            for (int walker = 0; walker < walkers; ++walker)
                places << cpc.number(QString("aSprites[%1].nX").arg(walker));
            return places;
        };
        int compared = 0;
        for (int drawing = 0; drawing < 150 * walkers; ++drawing) {
            const QList<qint64> places = drawNext(ours);
            if (places != drawNext(theirs))
                continue;
            // While the first two cross, it also matters which of them was drawn last.
            const int top = walkers > 1 && std::abs(places[0] - places[1]) <= 12 ? 25 + 28 : 0;
            QVERIFY2(ours.box(0, top, 80, 200 - top) == theirs.box(0, top, 80, 200 - top),
                     qPrintable(QString::number(drawing)));
            ++compared;
        }
        QVERIFY2(compared >= 100 * walkers, qPrintable(QString::number(compared)));
        QCOMPARE(ours.pixel(0, 0), theirs.pixel(0, 0));
    }
};

AULA8_SUITE(CpcCTest)
#include "cpc_c_test.moc"
