#include "app/window/workbench.h"
#include "tests/app/ide.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace aula8;
using test::Ide;

class EditorTest : public QObject {
    Q_OBJECT

    static constexpr auto program =
        "#include <games.h>\nint lap_count;\nvoid main(void)\n{\n    for (;;) lap_count++;\n}\n";

    /// A letter per byte: comment, Block comment, string, number, directive, keyword, type.
    static QByteArray lettersOf(const QByteArray& styles) {
        QByteArray letters;
        for (const char style : styles)
            letters += ".cBsndkt"[static_cast<unsigned char>(style)];
        return letters;
    }

private slots:
    void highlights_data() {
        QTest::addColumn<int>("language");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QByteArray>("letters");
        const auto add = [](const char* name, Language language, const QByteArray& line, const QByteArray& letters) {
            QTest::newRow(name) << static_cast<int>(language) << line << letters;
        };
        add("C", Language::C, "if (a1) /*x*/ int \"\\\"//\" 0x1F //z", "kk......BBBBB.ttt.ssssss.nnnn.ccc");
        add("C directive", Language::C, "#define IF 1", "ddddddd....n");
        add("ZX Basic", Language::ZxBasic, "DIM remo AS ubyte = $FF: rem x", "kkk......kk.ttttt...nnn..ccccc");
        add("ZX Basic block", Language::ZxBasic, "/' a '/ Cls 'b", "BBBBBBB.kkk.cc");
        add("Z80", Language::Z80Assembly, "ex af,af' ; it", "kk.tt.tt..cccc");
        add("6502", Language::Asm6502, "LDA $d020,x .byte %01", "kkk.nnnnn.t.ddddd.nnn");
        add("Pascal", Language::Pascal, "Begin {a} 'b' end", "kkkkk.BBB.sss.kkk");
        add("Java", Language::Java, "new int[2]", "kkk.ttt.n.");
    }

    void highlights() {
        QFETCH(int, language);
        QFETCH(QByteArray, line);
        QFETCH(QByteArray, letters);
        QByteArray styles;
        QVERIFY(!Syntax::of(static_cast<Language>(language)).styleLine(line, false, styles));
        QCOMPARE(lettersOf(styles), letters);
    }

    void givesEveryByteOneStyle() {
        VERIFY_PROPERTY([](const std::string& line, bool inComment) {
            const auto language = static_cast<Language>(*rc::gen::inRange(0, static_cast<int>(Language::Java) + 1));
            QByteArray styles;
            Syntax::of(language).styleLine(QByteArray::fromStdString(line), inComment, styles);
            RC_ASSERT(styles.size() == std::ssize(line));
        });
    }

    void marksAnErrorWhileTheLastGoodProgramRuns() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", program}});
        WAIT_FOR(ide.view().frame > 0);
        QVERIFY(ide.find<QPlainTextEdit>("commands")->toPlainText().contains("sdcc"));

        ide.editor()->goToLine(5);
        ide.type("nowhere = 1; ");
        const int frameBefore = ide.view().frame;
        WAIT_FOR(ide.textOf("buildStatus").contains("last good version"));
        QVERIFY(ide.editor()->annotation(4).contains("nowhere"));
        QVERIFY(ide.editor()->markersAtLine(4) != 0);
        QVERIFY(ide.view().frame > frameBefore);
        ide.photograph("error");

        ide.editor()->goToLine(1);
        auto* messages = ide.find<QListWidget>("messages");
        QTest::mouseClick(messages->viewport(), Qt::LeftButton, {},
                          messages->visualItemRect(messages->item(0)).center());
        ide.type("int ");
        QVERIFY(ide.editor()->text(4).contains("int nowhere"));
        WAIT_FOR(ide.textOf("buildStatus").startsWith("Built"));
        QVERIFY(ide.editor()->annotation(4).isEmpty());
    }

    void completesFromTheProjectAndTheLibrary() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", program}});
        ide.editor()->goToLine(7);
        ide.type("lap_");
        WAIT_FOR((ide.trigger("complete"), ide.editor()->isListActive()));
        ide.press(Qt::Key_Tab);
        ide.type(" putspr\n(");
        QCOMPARE(ide.editor()->text(6), "lap_count putsprite(");
        QVERIFY(ide.editor()->isCallTipActive());
    }

    void replacesAllInOneStepOfUndo() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", program}});
        ide.press(Qt::Key_H, Qt::ControlModifier);
        ide.type("LAP_count");
        QCOMPARE(ide.editor()->selectedText(), "lap_count");
        ide.find("replaceText")->setFocus();
        ide.type("lap_count2");
        ide.click("replaceAll");
        QCOMPARE(ide.editor()->contents(), QByteArray(program).replace("lap_count", "lap_count2"));
        ide.trigger("undo");
        QCOMPARE(ide.editor()->contents(), program);
    }

    void indentsAndComments() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", ""}});
        ide.type("if (a) {\nb;\n}");
        QCOMPARE(ide.editor()->contents(), "if (a) {\n    b;\n}");
        ide.editor()->selectAll();
        ide.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(ide.editor()->contents(), "// if (a) {\n    // b;\n// }");
        ide.editor()->selectAll();
        ide.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(ide.editor()->contents(), "if (a) {\n    b;\n}");
    }

    void savesOnlyWhatWasTyped_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("Windows-1252, CRLF") << QByteArray("//a\xF1o\r\n") << QByteArray("x\r\n//a\xF1o\r\n");
        QTest::newRow("mark") << QByteArray("\xEF\xBB\xBF//") << QByteArray("\xEF\xBB\xBFx\n//");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffef100") << QByteArray::fromHex("fffe78000a00f100");
    }

    void savesOnlyWhatWasTyped() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", before}});
        ide.type("x\n");
        WAIT_FOR(readFile(ide.projectFolder() + "/main.c") != before);
        QCOMPARE(readFile(ide.projectFolder() + "/main.c"), after);
    }

    void reopensWithAnEncoding() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", "//a\xF1o \x80"}});
        auto* reopen = ide.find<QPushButton>("reopenWithEncoding");
        QVERIFY(reopen->isVisible());
        reopen->menu()->actions().first()->trigger();
        QCOMPARE(ide.editor()->text(), "//año €");
        QVERIFY(!reopen->isVisible());
    }
};

AULA8_SUITE(EditorTest)
#include "editor_test.moc"
