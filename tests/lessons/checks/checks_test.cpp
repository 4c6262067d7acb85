#include "lessons/engine/checks/checks.h"

#include "lessons/engine/checks/pixels.h"
#include "tests/lessons/support/sample_course.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <thread>

using namespace aula8;
using namespace aula8::test;

namespace {

/// Counts, in the screen's first byte, the frames in which Q is down.
constexpr const char* countingProgram = "210040"     // ld hl, 0x4000
                                        "fb76"       // ei; halt
                                        "3efbdbfe1f" // ld a, 0xfb; in a, (0xfe); rra
                                        "38f7"       // jr c, to the ei
                                        "3418f4";    // inc (hl); jr to the ei

BuildResult machineCode(const char* hex) {
    BuildResult built;
    built.program = {0x8000, 0x8000, toBytes(QByteArray::fromHex(hex))};
    return built;
}

std::optional<CheckReport> playScript(const QString& body, const char* program = countingProgram,
                                      const std::stop_token& stop = {}) {
    SampleCourse course;
    course.write("01-score/checks.lua", "function checks.value(game)\n" + body.toUtf8() + "\nend\n");
    return runChecks(course.lesson(1), machineCode(program), machineModel("zx48"), {}, stop);
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureSpeaksBothLanguagesAndReplaysToItsFrame() {
        const auto report = playScript(R"(
            game:run(30, "q"); game:restart()
            game:run(4); game:run(5, "q space"); game:run(3); game:run(2, "q")
            game:fail("wrong", { wanted = "{got}", got = game:peek(0x4000) }, { x = 0, y = 0, width = 8, height = 1 }))");
        const CheckResult& result = *report->firstFailure();
        QCOMPARE(result.failure.in("en"), "Expected {got}, got 7.");
        QCOMPARE(result.failure.in("es"), "Se esperaba {got} y hay 7.");
        QCOMPARE(result.replay->frames, 14);
        QCOMPARE(result.replay->spot->width, 8);

        const auto machine = createMachine(machineModel("zx48"), {});
        machine->start(machineCode(countingProgram).program);
        for (int frame = 0; frame < result.replay->frames; ++frame) {
            machine->setKeys(result.replay->keys.at(frame));
            machine->runFrame({});
        }
        QCOMPARE(machine->peek(0x4000), 7);
    }

    void scriptsSeeTheScreenInsideTheBorder() {
        QVERIFY(playScript(R"(
            game:run(1)
            local before = game:screen()
            game:tap("q", 5)
            local screen = game:screen()
            local width, height = screen:size()
            assert(width == 256 and height == 192 and game.machine == "zx")
            local box = screen:differences(before):bounds()
            assert(box.x == 5 and box.y == 0 and box.width == 3 and box.height == 1)
            assert(screen:find(picture(4, 2, "\x50\x00")).x == 4)
            local paper, ink = table.unpack(screen:colours())
            assert(screen:only(ink):count() == 2 and screen:pixel(6, 0) == paper)
            assert(#screen:findAll(picture(1, 1, "\x80"), ink) == 2)
            assert(picture(4, 1, "\x1b", 2):pixel(2, 0) == 2)
            assert(game:settle(10, 50) and game:screen() == screen)
            assert(game:runUntil(function() return game:peek(0x4000) == 9 end, 4, "q")))")
                    ->passed());
    }

    void aCrashFailsTheCheck() {
        const auto report = playScript("game:run(50)", "f376"); // di; halt
        QCOMPARE(report->firstFailure()->messageId, "crashed");
        QCOMPARE(report->firstFailure()->replay->frames, 1);
    }

    void aProgramThatNeverHaltsIsJudgedAllTheSame() {
        QCOMPARE(playScript("game:run(50); game:value('score')", "f318fe")->firstFailure()->messageId, "no-variable");
    }

    void scriptsHaveNothingThatReachesOutOrCatchesErrors() {
        QVERIFY(playScript(R"(
            assert(not (io or os or debug or package or require or load or loadfile or dofile or print or coroutine))
            assert(not (pcall or xpcall or setmetatable or getmetatable or collectgarbage or game.poke))
            assert(not (string.dump or ("").find or ("").match or ("").gmatch or ("").gsub or table.move))
            assert(string.rep("", math.maxinteger) == ""))")
                    ->passed());
    }

    void faultyScriptsAreStoppedAndPlaced_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "if then" << "checks.lua:2: ";
        QTest::newRow("loop") << "while true do end" << "checks.lua:2: The checks run for too long";
        QTest::newRow("memory") << "local s = 'x' while true do s = s .. s end" << "limit of 32 MB";
        QTest::newRow("pictures") << "local t = {} for i = 1, 99 do t[i] = picture(999, 999, '') end"
                                  << "limit of 32 MB";
        QTest::newRow("recursion") << "local function f() return 1 + f() end f()" << "checks.lua";
        QTest::newRow("frames") << "game:run(1 << 40)" << "checks.lua:2: The checks play more than the limit";
        QTest::newRow("sparse list") << "local t = {} for i = 40, 0, -1 do t[1 << i] = 1 end table.insert(t, 1, 1)"
                                     << "too long";
        QTest::newRow("key") << "game:run(1, 'qq')" << "checks.lua:2: This machine has no key called \"qq\"";
        QTest::newRow("colon") << "game.run(1)" << "with a colon";
        QTest::newRow("message") << "game:fail('other')" << "no message called \"other\"";
        QTest::newRow("value") << "game:fail('wrong', { got = 1 })" << "needs a value called \"wanted\"";
    }

    void faultyScriptsAreStoppedAndPlaced() {
        QFETCH(QString, body);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { playScript(body); }), message);
    }

    void bytecodeIsRefused() {
        SampleCourse course;
        course.write("01-score/checks.lua", "\x1bLuaT");
        VERIFY_CONTAINS(errorOf([&] { runChecks(course.lesson(1), machineCode("18fe"), machineModel("zx48"), {}); }),
                        "binary chunk");
    }

    void checksCanBeStopped() {
        for (const char* body : {"while true do end", "game:run(60000)"}) {
            std::stop_source source;
            const std::jthread stopper([&] {
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
                source.request_stop();
            });
            QVERIFY(!playScript(body, "18fe", source.get_token()));
        }
    }

    void findsAShapeExactlyWhereCroppingShowsIt() {
        VERIFY_PROPERTY([] {
            const Pixels screen = Pixels::unpack(
                16, 6, *rc::gen::container<Bytes>(12, rc::gen::resize(100, rc::gen::arbitrary<std::uint8_t>())), 1);
            const Pixels shape = screen.crop({*rc::gen::inRange(0, 14), *rc::gen::inRange(0, 5), 3, 2});
            RC_PRE(shape.count() > 0);
            QList<QPoint> expected;
            for (int y = 0; y < 5; ++y)
                for (int x = 0; x < 14; ++x)
                    if (screen.crop({x, y, 3, 2}) == shape)
                        expected << QPoint(x, y);
            qint64 comparisons = 0;
            RC_ASSERT_FALSE(screen.find(shape, 1, 100, comparisons) != expected);
        });
    }
};

AULA8_SUITE(ChecksTest)
#include "checks_test.moc"
