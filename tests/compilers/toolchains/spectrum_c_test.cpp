#include "tests/compilers/support/built_program.h"
#include "tests/support/racing_tutorial.h"
#include "tests/support/suite.h"

#include <random>

using namespace aula8;
using namespace aula8::test;

class SpectrumCTest : public QObject {
    Q_OBJECT

    static void addBothCompilers() {
        QTest::addColumn<QString>("id");
        QTest::newRow("SDCC") << "zx-sdcc";
        QTest::newRow("z88dk") << "zx-z88dk";
    }

    static QByteArray screenAfterRacing(const QString& id) {
        SpectrumRun run(buildFiles(id, racingTutorial(), {"juego.c"}));
        run.run(900, "150-900:q");
        return run.screen();
    }

private slots:
    void theRacingTutorialsCarDrivesUntilTheTyresStopIt_data() { addBothCompilers(); }
    void theRacingTutorialsCarDrivesUntilTheTyresStopIt() {
        QFETCH(QString, id);
        SKIP_UNLESS_INSTALLED(id);
        if (!QFileInfo::exists(tutorialsFolder()))
            QSKIP("The tutorials are not here.");
        const BuildResult result = buildFiles(id, racingTutorial(), {"juego.c"});
        VERIFY_BUILT(result);
        QCOMPARE(messagesOf(result), "");

        SpectrumRun run(result);
        const auto showsCarAt = [&](int left) {
            for (int y = 0; y < 10; ++y)
                for (int x = 0; x < 10; ++x)
                    if (run.pixel(left + x, 140 + y) !=
                        (run.print(QString("sprite0[%1] >> %2 & 1").arg(2 + y * 2 + x / 8).arg(7 - x % 8)) == "1"))
                        return false;
            return true;
        };
        run.run(150);
        QVERIFY(showsCarAt(100));
        // In row 14 the tyre is at column 19, and the game looks 9 pixels ahead: 190 - 9.
        run.run(750, "150-900:q");
        QVERIFY(showsCarAt(181));
        QVERIFY(!showsCarAt(100));
        run.run(100, "150-1000:q");
        QVERIFY(showsCarAt(181));
    }

    void theRacingTutorialLeavesTheSameScreenWithBoth() {
        SKIP_UNLESS_INSTALLED("zx-z88dk");
        if (!QFileInfo::exists(tutorialsFolder()))
            QSKIP("The tutorials are not here.");
        QCOMPARE(screenAfterRacing("zx-sdcc"), screenAfterRacing("zx-z88dk"));
    }

    void theRuntimeAgreesWithZ88dk() {
        QList<QByteArray> screens;
        for (const QString id : {"zx-sdcc", "zx-z88dk"}) {
            SKIP_UNLESS_INSTALLED(id);
            const BuildResult result = buildFiles(id, {{"main.c", sample("spectrum/portable.c")}});
            VERIFY_BUILT(result);
            SpectrumRun run(result);
            run.run(140, "100-110:enter,120-139:q,120-139:joy-left");
            QCOMPARE(run.print("finished"), "1");
            // M is bit 2 of keyboard row 0x7F.
            QCOMPARE(run.print("readings"), "{-1, 1, 0, 168, 1151, 10, 0, 13, 1, 0, 8, 4}");
            screens << run.screen();
        }
        QCOMPARE(screens[0], screens[1]);
    }

    void stackAssemblyAndTheLibraryWorkInOneProgram() {
        const BuildResult result = buildFiles("zx-sdcc", {{"main.c", sample("spectrum/library.c")}});
        VERIFY_BUILT(result);
        QCOMPARE(messagesOf(result), "");
        SpectrumRun run(result);
        run.run(50);
        const QMap<QString, QString> expected{
            {"finished", "1"},      {"difference", "942"}, {"quotient", "142"},
            {"product", "7000000"}, {"wide", "-1000000"},  {"long_quotient", "142857"},
            {"root", "1500"},       {"order", "1"},        {"numbers", "{-1, 2, 3}"},
            {"jumped", "5"},        {"heap_sum", "1006"},  {"iy_after", "23610"},
        };
        for (auto value = expected.begin(); value != expected.end(); ++value)
            QCOMPARE(value.key() + '=' + run.print(value.key()), value.key() + '=' + value.value());
        const auto textOf = [&](const QString& name) {
            return QString(run.memory(run.print(name + "+0").toInt(), 40).constData());
        };
        QCOMPARE(textOf("text"), "-142 142857 ok 0BEE");
        QCOMPARE(textOf("moved"), "aabcdf");
        QCOMPARE(textOf("filled"), "xxxdyfg");
        QCOMPARE(textOf("digits"), "x-7");
    }

    void assemblyInZ88dksSpellingRunsWithBoth_data() { addBothCompilers(); }
    void assemblyInZ88dksSpellingRunsWithBoth() {
        QFETCH(QString, id);
        SKIP_UNLESS_INSTALLED(id);
        const BuildResult result = buildFiles(id, {{"main.c", sample("spectrum/z88dk_assembly.c")}});
        VERIFY_BUILT(result);
        QCOMPARE(messagesOf(result), "");
        QCOMPARE(result.program.origin, 40000);
        SpectrumRun run(result);
        run.run(1);
        QCOMPARE(run.memory(0x4000, 3), QByteArray::fromHex("1f0a34"));
    }

    void eachStyleOfAssemblyGetsItsArguments() {
        const BuildResult result = buildFiles("zx-sdcc", {{"main.c", sample("spectrum/conventions.c")}});
        VERIFY_BUILT(result);
        SpectrumRun run(result);
        run.run(1);
        QCOMPARE(run.print("got"), "{1000, 2000, 3000, 4000, 5000}");
        for (const Diagnostic& warning : result.diagnostics)
            QVERIFY2(warning.text.contains("mistaken"), qPrintable(warning.text));
        QVERIFY(messagesOf(result).contains("warning: The arguments of \"mistaken\" are on the stack"));
    }

    void arithmeticAgreesWithThisComputers() {
        QList<std::array<qint16, 2>> pairs{{-32768, 3}, {32767, -32767}, {-1, -2}, {-2, -1},
                                           {-128, -1},  {255, 129},      {0, 1}};
        for (std::mt19937 random(8); pairs.size() < 120;)
            pairs.append({static_cast<qint16>(random()),
                          static_cast<qint16>(static_cast<qint16>(random()) >> random() % 16 | 1)});
        QByteArray header = "const int pairs[][2] = {";
        QStringList expected;
        const auto allThree = [&](qint64 a, qint64 b) {
            for (const qint64 value : {a * b, a / b, a % b})
                expected << QString::number(static_cast<qint16>(value));
        };
        for (const auto [a, b] : pairs) {
            header += '{' + QByteArray::number(a) + ',' + QByteArray::number(b) + "},";
            allThree(a, b);
            allThree(static_cast<quint16>(a), static_cast<quint16>(b));
            allThree(static_cast<qint8>(a), static_cast<qint8>(b));
            allThree(static_cast<quint8>(a), static_cast<quint8>(b));
            allThree(static_cast<qint8>(a), static_cast<quint8>(b));
            allThree(static_cast<quint8>(a), static_cast<qint8>(b));
        }
        const BuildResult result =
            buildFiles("zx-sdcc", {{"main.c", sample("spectrum/arithmetic.c")}, {"pairs.h", header + "};"}});
        VERIFY_BUILT(result);
        SpectrumRun run(result);
        run.run(100);
        QCOMPARE(run.print("results").mid(1).chopped(1).split(", "), expected);
    }

    void printsSpanishAndScrollsAndReturnsToBasic() {
        const BuildResult result = buildFiles("zx-sdcc", {{"main.c", R"(#include <stdio.h>
            void main(void) { for (int i = 0; i < 40; i++) printf("%d\n", i); printf("¡Año!€n"); getchar(); })"}});
        VERIFY_BUILT(result);
        QCOMPARE(result.diagnostics.size(), 1);
        QVERIFY(messagesOf(result).startsWith("main.c:2: warning: The machine has no character \"€\""));
        SpectrumRun run(result);
        run.run(150);
        const auto romShape = [&](char character) { return run.memory(0x3C00 + character * 8, 8); };
        QCOMPARE(run.cell(0, 0) + run.cell(0, 1), romShape('1') + romShape('7'));
        QCOMPARE(run.cell(23, 0), QByteArray::fromHex("0010001010101000"));
        QCOMPARE(run.cell(23, 1), romShape('A'));
        QCOMPARE(run.cell(23, 2), QByteArray::fromHex("3448007844444400"));
        QCOMPARE(run.cell(23, 5) + run.cell(23, 6), romShape('?') + romShape('n'));

        // Back in BASIC, its report takes the bottom row.
        run.run(40, "150-152:x");
        QByteArray bottomRow;
        for (int column = 0; column < 32; ++column)
            bottomRow += run.cell(23, column);
        QVERIFY(bottomRow.contains(romShape('O') + romShape('K')));
    }

    void givesTypedSymbolsAndLines_data() { addBothCompilers(); }
    void givesTypedSymbolsAndLines() {
        QFETCH(QString, id);
        SKIP_UNLESS_INSTALLED(id);
        const Files files{{"main.c", sample("spectrum/symbols.c")}, {"symbols.h", sample("spectrum/symbols.h")}};
        VERIFY_BUILT(buildFiles(id, files));
        const BuildResult result = buildFiles(id, files);
        QVERIFY(result.fromCache);
        SpectrumRun run(result);
        run.run(2);
        QCOMPARE(run.print("cars"), "{{x = 1, y = 2}, {x = -300, y = 200}}");
        QCOMPARE(run.print("leader->x"), "-300");
        QCOMPARE(run.print("grid[1][cars[0].y]"), "6");
        QCOMPARE(run.print("tilt") + run.print("laps") + run.print("lap.laps"), "-3-6-6");
        QCOMPARE(run.print("distance"), "-70000");
        QCOMPARE(run.print("ratio"), "1.5");
        QCOMPARE(run.print("zeroed"), "{0, 0}");
        QCOMPARE(run.print("peek(0x4000)"), "90");
        QVERIFY(run.print("cars[2]").contains("not between 0 and 1"));
        QVERIFY(run.print("cars[0].z").contains("no member"));
        QVERIFY(run.print("lap").contains("is a function"));

        const DebugInfo& info = result.debugInfo;
        QCOMPARE(info.findSymbol("tilt")->location, (SourceLocation{"main.c", 4}));
        QCOMPARE(info.findSymbol("paint")->location, (SourceLocation{"symbols.h", 8}));
        const QByteArray code = toByteArray(result.program.bytes);
        const int paint = info.findSymbol("paint")->address - result.program.origin;
        const LineRange* store = info.lineAt(result.program.origin + code.indexOf("\x36\x5A", paint)); // LD (HL), 0x5A
        QVERIFY(store);
        QCOMPARE(store->location, (SourceLocation{"symbols.h", 9}));
        QVERIFY(!info.lineAt(result.program.origin));
        QVERIFY(std::ranges::all_of(info.lines, [](const LineRange& line) { return line.size < 40; }));
    }

    void linksSeveralSourcesAndAssembly() {
        const BuildResult result =
            buildFiles("zx-sdcc",
                       {{"main.c", "#include \"lib/twice.h\"\nint got; int one(void);\nvoid main(void) { got = "
                                   "twice(20) + one(); for (;;); }"},
                        {"lib/twice.h", "int twice(int n);"},
                        {"lib/main.c", "#include \"twice.h\"\nint twice(int n) { return 2 * n; }"},
                        {"main.S", ".area _CODE\n_one::\n ld hl, #1\n ret"}},
                       {"main.c", "lib/main.c", "main.S", "lib/twice.h"});
        VERIFY_BUILT(result);
        SpectrumRun run(result);
        run.run(1);
        QCOMPARE(run.print("got"), "41");
        QCOMPARE(result.debugInfo.findSymbol("twice")->location, (SourceLocation{"lib/main.c", 2}));
        const LineRange* line = result.debugInfo.lineAt(result.debugInfo.findSymbol("one")->address + 2);
        QVERIFY(line);
        QCOMPARE(line->location, (SourceLocation{"main.S", 3}));
    }
};

AULA8_SUITE(SpectrumCTest)
#include "spectrum_c_test.moc"
