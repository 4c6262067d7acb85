#include "app/machine/debugging/source_view.h"
#include "tests/app/debugging/debug_rig.h"
#include "tests/support/suite.h"

#include <QtTest>

using namespace aula8;
using test::DebugRig;

/// The same little game on each of the six targets: see tests/data/debugging/game.h.
class SourceDebuggingTest : public QObject {
    Q_OBJECT

    QStringList stackMarks() {
        QStringList marks;
        for (const StackFrame& frame : m_game->view().callStack)
            if (frame.location.line > 0)
                marks << m_game->markOf(frame.location);
        return marks;
    }

    Stop::Reason runTo(const QString& mark, const QString& condition = {}) {
        m_game->session().setBreakpoints({{{m_game->line(mark), condition}}});
        const Stop::Reason reason = m_game->run(1000);
        m_game->session().setBreakpoints({});
        return reason;
    }

    QString whoDrew(QPoint pixel) {
        const PixelStory story = m_game->past().explainPixel(pixel);
        return story.write ? m_game->markOf(story.write->location) : "nobody";
    }

    std::optional<DebugRig> m_game;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("targetId");
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("secondX");
        QTest::newRow("zx-sdcc") << "zx-sdcc" << "zx.c" << 17;
        QTest::newRow("zx-z88dk") << "zx-z88dk" << "zx.c" << 17;
        QTest::newRow("zx-basic") << "zx-basic" << "zx.bas" << 17;
        QTest::newRow("cpc-sdcc") << "cpc-sdcc" << "cpc.c" << 18;
        QTest::newRow("c64-cc65") << "c64-cc65" << "c64.c" << 24;
        QTest::newRow("c64-ca65") << "c64-ca65" << "c64.s" << 24;
    }

    void init() {
        QFETCH_GLOBAL(QString, targetId);
        QFETCH_GLOBAL(QString, source);
        if (targetId == "zx-z88dk" && QStandardPaths::findExecutable("zcc").isEmpty())
            QSKIP("z88dk is not installed");
        m_game.emplace(targetId, source);
    }

    void stopsAtALineWhenItsConditionHolds() {
        QCOMPARE(runTo("@first"), Stop::Reason::Breakpoint);
        QCOMPARE(stackMarks(), QStringList{"@first"});
        QCOMPARE(runTo("@add", "count == 200 && laps > 0"), Stop::Reason::Breakpoint);
        QCOMPARE(m_game->value("count"), 200);
        QCOMPARE(m_game->value("moves"), 199);
        QCOMPARE(stackMarks(), (QStringList{"@add", "@call", "@play"}));
        QCOMPARE(runTo("@add"), Stop::Reason::Breakpoint);
        QCOMPARE(m_game->value("count"), 201);

        QCOMPARE(runTo("@add", "nothing == 1"), Stop::Reason::Breakpoint);
        QVERIFY(m_game->session().stop()->problem.contains("nothing"));
    }

    void findsCallsThatWereMadeBeforeAnyoneLooked() {
        m_game->run(1000);
        QCOMPARE(runTo("@moved"), Stop::Reason::Breakpoint);
        QCOMPARE(stackMarks(), (QStringList{"@moved", "@call", "@play"}));
        const QList<StackFrame> stack = m_game->view().callStack;
        QCOMPARE(stack[0].function, "glide");
        QCOMPARE(stack[1].function, "play");
        QCOMPARE(stack[0].entryStackPointer + 2, stack[1].stackPointer);
        QVERIFY(stack[0].stackPointer <= stack[0].entryStackPointer);
    }

    void stepsByLineBothWays() {
        m_game->run(120);
        runTo("@wait");
        const int count = m_game->value("count");
        QCOMPARE(m_game->step(Step::Over), "@count");
        QCOMPARE(m_game->step(Step::Into), "@call");
        QCOMPARE(m_game->step(Step::Over), "@after");
        const Moment after = m_game->timeMachine().now();
        QCOMPARE(m_game->stepBack(Step::Over), "@call");
        // Some compilers give a routine's heading code of its own.
        QVERIFY(m_game->step(Step::Into) == "@add" || m_game->step(Step::Into) == "@add");
        QCOMPARE(m_game->step(Step::Into), "@paint");
        QCOMPARE(m_game->step(Step::Into), "@moved");
        QCOMPARE(m_game->stepBack(Step::Into), "@paint");
        QVERIFY(m_game->step(Step::Out) == "@after" || m_game->step(Step::Over) == "@after");
        QCOMPARE(m_game->timeMachine().now(), after);

        QCOMPARE(m_game->stepBack(Step::Over), "@call");
        QCOMPARE(m_game->value("count"), count + 1);
        QCOMPARE(m_game->stepBack(Step::Over), "@count");
        QCOMPARE(m_game->value("count"), count);
        QCOMPARE(m_game->stepBack(Step::Over), "@wait");
        QCOMPARE(m_game->stepBack(Step::Out), "@play");
        QCOMPARE(m_game->value("count"), 0);
    }

    void stepsByInstructionBothWays() {
        runTo("@count");
        const MachineView before = m_game->view();
        const Instruction first =
            disassemble(*before.anatomy, *before.debugInfo, m_game->playback()->memory(), before.pc, 1).front();
        QVERIFY2(first.text.find("count") != std::string::npos, first.text.c_str());
        m_game->step(Step::Instruction);
        QCOMPARE(m_game->view().pc, before.pc + first.size);
        m_game->stepBack(Step::Instruction);
        QCOMPARE(m_game->timeMachine().now(), before.moment);
    }

    void findsWhoWroteAVariable() {
        m_game->session().setBreakpoints({.writes = {{m_game->variable("moves"), "moves == 70"}}});
        QCOMPARE(m_game->run(1000), Stop::Reason::Write);
        QCOMPARE(m_game->markOf(m_game->session().stop()->writer), "@moved");

        const LastWrite write = m_game->past().lastWrite({m_game->variable("laps")}).value_or(LastWrite());
        QCOMPARE(m_game->markOf(write.location), "@after");
        QCOMPARE(std::pair(write.before, write.value), (std::pair<std::uint8_t, std::uint8_t>(68, 69)));
        m_game->timeMachine().seek(write.moment);
        QCOMPARE(m_game->value("laps"), 68);
        m_game->step(Step::Instruction);
        QCOMPARE(m_game->value("laps"), 69);
    }

    void tracesAPixelToItsLine() {
        QFETCH_GLOBAL(int, secondX);
        m_game->run(300);
        QCOMPARE(whoDrew({16, 8}), "@first");
        QCOMPARE(whoDrew({secondX, 8}), "@second");
        QCOMPARE(whoDrew({66, 100}), "@paint");
        QCOMPARE(m_game->past().explainPixel({-5, 8}).source.kind, PixelSource::Kind::Border);
        if (QFETCH_GLOBAL(QString, source); source == "c64.s")
            QCOMPARE(whoDrew({200, 50}), "@sprite");
    }

    void tracesAFrame() {
        m_game->run(60);
        runTo("@paint");
        m_game->run(1);
        const MachineView view = m_game->view();
        const FrameTrace& trace = *view.trace;
        const auto painted =
            std::ranges::find(trace.screenWrites, view.screen->addressAt(66, 100), &ScreenWrite::address);
        QVERIFY(painted != trace.screenWrites.end());
        QCOMPARE(m_game->markOf(locationOf(*view.debugInfo, painted->line)), "@paint");
        QCOMPARE(painted->area.x, 64);
        QCOMPARE(painted->late, painted->beam.y > painted->area.y);
        QCOMPARE(countAccesses(trace).writes[m_game->variable("moves").first], 1);
        QVERIFY(!trace.interrupts.empty());
        // The game spends most of its time waiting.
        QVERIFY2(trace.idleCycles > trace.cycles / 2 && trace.idleCycles < trace.cycles,
                 QByteArray::number(trace.idleCycles));
        const SourceLocation moved = m_game->line("@moved");
        const int cycles = cyclesPerLine(*view.debugInfo, trace, moved.file).value(moved.line);
        QVERIFY2(cycles >= 6 && cycles < 80, QByteArray::number(cycles));
        QVERIFY(view.mistakes.isEmpty());
    }
};

AULA8_SUITE(SourceDebuggingTest)
#include "source_debugging_test.moc"
