#include "app/machine/control/machine_controller.h"
#include "tests/app/debugging/debug_rig.h"
#include "tests/app/ide.h"
#include "tests/support/suite.h"

#include <QtTest>

using namespace aula8;
using test::DebugRig;

class ControllerTest : public QObject {
    Q_OBJECT

    /// `held` grows by `by` in each frame in which Q is down. `first` moves the variables along.
    static DebugRig gameOf(int by, const QString& first = {}) {
        const QString code = first + "__sfr __banked __at 0xFBFE qwert;\n"
                                     "unsigned char frames, held;\n"
                                     "void main(void) {\n"
                                     " for (;;) {\n"
                                     "  *(char *)16384 = ++frames; // @frame\n"
                                     "  if (!(qwert & 1))\n"
                                     "   held += %1; // @held\n"
                                     "  asm(\"halt\");\n"
                                     " }\n"
                                     "}\n";
        return {"zx-sdcc", "main.c", {{"main.c", code.arg(by).toUtf8()}}};
    }

    const MachineView& view() const { return m_controller->view(); }
    int shown(const DebugRig& game, const QString& name) const { return view().memory.at(game.variable(name).first); }
    bool isPausedAt(int frame) const { return view().paused && view().frame == frame; }

    std::optional<DebugRig> m_game;
    std::optional<MachineController> m_controller;

private slots:
    /// Q is down in frames 10 to 19 of 150.
    void init() {
        m_controller.emplace();
        m_game.emplace(gameOf(1));
        m_controller->watch(Watch::Memory, true);
        m_controller->watch(Watch::Cpu, true);
        m_controller->play(m_game->playback());
        m_controller->setFastForward(true);
        m_controller->replay({KeyScript::parse("10-19:q", *m_controller->description()), 150, {}});
        WAIT_FOR(isPausedAt(150));
        QCOMPARE(shown(*m_game, "held"), 10);
    }

    void steppingKeepsTheFutureAndPlayingDropsIt() {
        m_controller->seek({14});
        m_controller->step();
        WAIT_FOR(isPausedAt(15));
        QCOMPARE(shown(*m_game, "held"), 5);
        QCOMPARE(view().lastFrame, 150);

        m_controller->setBreakpoints({{{m_game->line("@frame"), "frames == 30"}}});
        m_controller->setPaused(false);
        WAIT_FOR(view().stop.reason == Stop::Reason::Breakpoint);
        QCOMPARE(m_game->markOf(view().location), "@frame");
        QCOMPARE(shown(*m_game, "held"), 5);
        QCOMPARE(view().lastFrame, view().frame);
        QVERIFY(view().midFrame);
    }

    void runsBackToEachChange() {
        for (const int before : {9, 8}) {
            m_controller->runBackToChange(m_game->variable("held"));
            WAIT_FOR(isPausedAt(10 + before));
            QCOMPARE(view().stop.reason, Stop::Reason::Change);
            QCOMPARE(m_game->markOf(view().location), "@held");
            QCOMPARE(shown(*m_game, "held"), before);
        }
        m_controller->runBackToChange({0xF000});
        WAIT_FOR(view().stop.reason == Stop::Reason::NotFound);
    }

    void aChangedProgramGetsTheSameKeysAndEdits() {
        m_controller->seek({60});
        m_controller->poke(m_game->variable("frames").first, {200});
        m_controller->step();
        WAIT_FOR(isPausedAt(61));
        QCOMPARE(shown(*m_game, "frames"), 201);
        QVERIFY(m_controller->lastWrite(m_game->variable("held")).result().has_value());

        const DebugRig changed = gameOf(3, "char more[40];\n");
        QVERIFY(changed.variable("frames") != m_game->variable("frames"));
        const int past = view().pastSerial;
        m_controller->playAgain(changed.playback());
        WAIT_FOR(view().pastSerial != past && isPausedAt(61));
        QCOMPARE(shown(changed, "held"), 30);
        QCOMPARE(shown(changed, "frames"), 201);
    }

    void theSameBytesKeepTheirPastAndTakeTheNewLines() {
        const DebugRig moved = gameOf(1, "\n\n");
        const MachineView before = view();
        m_controller->playAgain(moved.playback());
        WAIT_FOR(view().debugInfo != before.debugInfo);
        QCOMPARE(view().pastSerial, before.pastSerial);
        QCOMPARE(view().location.line, before.location.line + 2);
    }

    void samplesAndRendersThePast() {
        QCOMPARE(m_controller->sample(m_game->variable("held"), 5, 25, 5).result(),
                 (std::vector<Bytes>{{0}, {0}, {5}, {10}, {10}}));

        const VideoLayout& video = m_controller->description()->video;
        const int lowestBit = video.paper.y * video.width + video.paper.x + 7;
        Bytes colours;
        m_controller->render(48, 53, [&](ByteView picture) { colours.push_back(picture[lowestBit]); })
            .waitForFinished();
        // Odd frames have black ink there, on white paper.
        QCOMPARE(colours, (Bytes{7, 0, 7, 0, 7, 0}));
        QVERIFY(isPausedAt(150));
    }
};

AULA8_SUITE(ControllerTest)
#include "controller_test.moc"
