#include "app/debugger/capture.h"
#include "app/debugger/debug_margin.h"
#include "app/inspectors/inspector_area.h"
#include "app/window/workbench.h"
#include "tests/app/ide.h"
#include "tests/support/suite.h"

#include <QImageReader>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTabWidget>
#include <QtTest>

using namespace aula8;
using test::Ide;

class DebuggerTest : public QObject {
    Q_OBJECT

    // In all three, line 4 adds 1 to laps inside a routine that line 9 calls, and line 10 adds 5 to score.
    static constexpr auto inC = "unsigned char laps;\nunsigned char score;\nvoid lap(void) {\n    laps += 1;\n}\n\n"
                                "void main(void) {\n  for (;;) {\n    lap();\n    score += 5;\n  }\n}\n";
    static constexpr auto inBasic = "Dim laps As uByte = 0\nDim score As uByte = 0\nSub lap()\n    laps = laps + 1\n"
                                    "End Sub\n\n\nDo\n    lap()\n    score = score + 5\nLoop Until laps + score = 1\n";
    static constexpr auto in6502 = "  jmp main\n\nlap:\n  inc laps\n  rts\n\n\nmain:\n  jsr lap\n  lda score\n  clc\n"
                                   "  adc #5\n  sta score\n  jmp main\nlaps: .byte 0\nscore: .byte 0\n";
    static constexpr auto driving = "#include <input.h>\nunsigned char x;\nvoid main(void) {\n  for (;;) {\n"
                                    "    asm(\"halt\");\n    if (in_Inkey())\n      x += 1;\n  }\n}\n";

    static void open(Ide& ide, const char* source) {
        ide.openProject("zx-sdcc", "main.c", {{"main.c", source}});
        WAIT_FOR(ide.view().frame > 0);
    }

    static bool stoppedAt(const Ide& ide, int line) { return ide.view().paused && ide.view().location.line == line; }

    static void stopFromTheStartAt(Ide& ide, int line) {
        ide.editor()->goToLine(line);
        ide.press(Qt::Key_F9);
        WAIT_FOR(stoppedAt(ide, line));
        ide.press(Qt::Key_F5);
        WAIT_FOR(stoppedAt(ide, line) && ide.view().frame == 0);
    }

    static QString shownValue(Ide& ide, const QString& name) {
        if (!ide.find("memoryGoTo")->isVisible() || ide.find<QLineEdit>("memoryGoTo")->text() != name)
            ide.window().workbench()->inspectors()->open("memory", name);
        return ide.textOf("memoryDescription").section("holds ", 1).section(',', 0, 0);
    }

private slots:
    void stopsShowsAVariableAndStepsBack_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("source");
        for (const char* id : {"zx-sdcc", "zx-z88dk", "cpc-sdcc", "c64-cc65"})
            QTest::newRow(id) << "main.c" << QByteArray(inC);
        QTest::newRow("zx-basic") << "main.bas" << QByteArray(inBasic);
        QTest::newRow("c64-ca65") << "main.s" << QByteArray(in6502);
    }

    void stopsShowsAVariableAndStepsBack() {
        QFETCH(QString, file);
        QFETCH(QByteArray, source);
        if (!target(QTest::currentDataTag()).isInstalled({}))
            QSKIP("Its compiler is not installed.");
        Ide ide;
        ide.openProject(QTest::currentDataTag(), file, {{file, source}});
        WAIT_FOR(ide.view().frame > 0);
        stopFromTheStartAt(ide, 9);
        WAIT_FOR(shownValue(ide, "laps") == "0");

        ide.press(Qt::Key_F10);
        WAIT_FOR(stoppedAt(ide, 10) && shownValue(ide, "laps") == "1");
        ide.press(Qt::Key_F10, Qt::ShiftModifier);
        WAIT_FOR(stoppedAt(ide, 9) && shownValue(ide, "laps") == "0");

        ide.trigger("debugger");
        for (int step = 0; step < 2 && !stoppedAt(ide, 4); ++step) {
            const Moment before = ide.view().moment;
            ide.press(Qt::Key_F11);
            WAIT_FOR(ide.view().paused && ide.view().moment > before);
        }
        WAIT_FOR(ide.textOf("debuggerStatus") == "Stopped in " + file + ":4.");
        const auto* calls = ide.find<QListWidget>("callStack");
        QVERIFY(calls->count() >= 2);
        QCOMPARE(calls->item(0)->text().simplified(), "lap " + file + ":4");
        QVERIFY(calls->item(1)->text().endsWith(file + ":9"));
        QCOMPARE(ide.editor()->contents(), source);
    }

    void stopsOnlyWhenTheConditionHoldsAndFollowsItsLine() {
        Ide ide;
        open(ide, inC);
        ide.editor()->goToLine(10);
        QTimer::singleShot(0, [] {
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setTextValue("laps == 7");
            dialog->accept();
        });
        ide.trigger("editCondition");
        WAIT_FOR(stoppedAt(ide, 10) && shownValue(ide, "laps") == "7");
        // Six laps have been scored, in some round of 256.
        WAIT_FOR(shownValue(ide, "score") == "30");

        ide.editor()->insertAt("// A new first line.\n", 0, 0);
        QCOMPARE(ide.editor()->findChild<DebugMargin*>()->conditionAt(11), "laps == 7");
        WAIT_FOR(ide.view().debugInfo->lines.last().location.line >= 11 && ide.view().paused && !ide.view().replaying);
        ide.trigger("restart");
        WAIT_FOR(stoppedAt(ide, 11) && ide.view().frame == 0);
    }

    void stopsOnAWriteAndRunsBackToAChange() {
        Ide ide;
        open(ide, inC);
        ide.trigger("debugger");
        ide.find<QTabWidget>("debuggerPages")->setCurrentIndex(3);
        ide.find<QLineEdit>("watchExpression")->setText("score");
        ide.click("stopOnWrite");
        WAIT_FOR(ide.textOf("debuggerStatus").endsWith("by main.c:10."));
        ide.find<QLineEdit>("watchExpression")->setText("laps");
        ide.click("backToChange");
        WAIT_FOR(ide.textOf("debuggerStatus").endsWith("was changed by main.c:4."));

        ide.find<QTabWidget>("debuggerPages")->setCurrentIndex(1);
        QCOMPARE(ide.find<QListWidget>("machineCode")->findItems("4: laps += 1;", Qt::MatchExactly).size(), 1);
        ide.trigger("cyclesPerLine");
        ide.photograph("debugger");
    }

    void replaysTheKeysAfterAnEditAndScrubsThroughThem() {
        Ide ide;
        open(ide, driving);
        ide.click("screen");
        QTest::keyPress(ide.find("screen"), Qt::Key_Q);
        WAIT_FOR(shownValue(ide, "x").toInt() >= 3);
        ide.press(Qt::Key_F7);
        WAIT_FOR(ide.view().paused);
        QTest::keyRelease(ide.find("screen"), Qt::Key_Q);
        const int frame = ide.view().frame;
        const int distance = shownValue(ide, "x").toInt();

        ide.editor()->replaceContents(QByteArray(driving).replace("x += 1", "x += 2"));
        WAIT_FOR(shownValue(ide, "x").toInt() == 2 * distance % 256 && ide.view().frame == frame);
        QVERIFY(ide.view().paused);

        QTest::keyClick(ide.find("timeline"), Qt::Key_Left);
        WAIT_FOR(ide.view().frame == frame - 1);
        QCOMPARE(shownValue(ide, "x").toInt(), 2 * (distance - 1) % 256);
        QCOMPARE(ide.find<QSlider>("timeline")->maximum(), frame);
    }

    void savesAPictureAndAnAnimation() {
        Ide ide;
        open(ide, "void main(void) {\n  for (;;) {\n    asm(\"halt\");\n    *(char *)22528 ^= 16;\n  }\n}\n");
        WAIT_FOR(ide.view().frame > 10);
        ide.press(Qt::Key_F7);
        WAIT_FOR(ide.view().paused);

        MachineController& controller = ide.window().workbench()->controller();
        const QString path = ide.projectFolder() + "/screen";
        savePicture(controller, path + ".png");
        QCOMPARE(QImage(path + ".png").convertToFormat(QImage::Format_RGB32), ide.view().picture);
        saveAnimation(controller, path + ".gif", &ide.window());
        WAIT_FOR(QFile::exists(path + ".gif"));
        QVERIFY(QImageReader(path + ".gif").imageCount() >= 10);
    }
};

AULA8_SUITE(DebuggerTest)
#include "debugger_test.moc"
