#include "app/session/remark_delegate.h"
#include "compilers/coach/rules.h"
#include "tests/app/ide.h"
#include "tests/support/coach_samples.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QtTest>

using namespace aula8;
using test::CoachSample;
using test::Ide;

class AdviceTest : public QObject {
    Q_OBJECT

    static constexpr auto noSemicolon = "int x, y;\nvoid main(void) {\n    x = 1\n\n    y = 2;\n}\n";

    static QListWidget& list(const Ide& ide) { return *ide.find<QListWidget>("messages"); }

    static QString firstAdvice(const Ide& ide) {
        return list(ide).count() > 0 ? list(ide).item(0)->data(RemarkDelegate::adviceRole).toString() : QString();
    }

    static QStringList errorLines(const QByteArray& source, const QString& command, const QString& language) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("main.c"), source);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LANGUAGE", language);
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("XDG_CONFIG_HOME", folder.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder.path());
        program.start(AULA8_PROGRAM, {command, "main.c", "--target", "zx-sdcc"});
        program.waitForFinished(test::patience);
        return QString::fromUtf8(program.readAllStandardError()).split('\n', Qt::SkipEmptyParts);
    }

private slots:
    void adviceStandsUnderTheCompilersMessage() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", noSemicolon}});
        WAIT_FOR(firstAdvice(ide).startsWith("Line 3 needs a `;`"));
        QVERIFY(list(ide).item(0)->text().startsWith("main.c:5: syntax error"));
        QTRY_VERIFY(list(ide).viewport()->rect().contains(list(ide).visualItemRect(list(ide).item(0))));
        ide.photograph("advice");

        ide.editor()->goToLine(4);
        ide.type(";");
        WAIT_FOR(list(ide).count() == 0);
    }

    void aCrashShowsItsLineAndCanBeRewound() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c",
                        {{"main.c", "char i;\nvoid main(void) {\n    for (i = 0; i < 20; i++) __asm__(\"halt\");\n" +
                                        QByteArray(80, '\n') + "    __asm__(\"jp 0\");\n}\n"}});
        const QWidget* focused = QApplication::focusWidget();
        WAIT_FOR(list(ide).count() == 1);
        QVERIFY(list(ide).item(0)->text().startsWith("main.c:84: "));
        QVERIFY(ide.editor()->annotation(83).contains("resets"));
        QVERIFY(ide.editor()->firstVisibleLine() > 40 && ide.editor()->firstVisibleLine() < 83);
        QCOMPARE(ide.editor()->SendScintilla(CodeEditor::SCI_GETCURRENTPOS), 0);
        QCOMPARE(QApplication::focusWidget(), focused);
        WAIT_FOR(ide.view().paused && ide.view().location.line == 84);
        ide.photograph("crash");

        const int crashFrame = ide.view().frame;
        QVERIFY(crashFrame >= 19);
        ide.press(Qt::Key_F7, Qt::ShiftModifier);
        WAIT_FOR(!ide.view().fault);
        ide.press(Qt::Key_F7, Qt::ShiftModifier);
        WAIT_FOR(ide.view().frame < crashFrame && ide.view().location.line == 3);
        QVERIFY(!firstAdvice(ide).isEmpty());

        ide.editor()->goToLine(84);
        ide.type("//");
        WAIT_FOR(list(ide).count() == 0 && ide.editor()->annotation(83).isEmpty());
    }

    void aRunTimeMistakeGetsItsRule_data() {
        QTest::addColumn<CoachSample>("sample");
        for (const CoachSample& sample : test::coachSamples("running.txt"))
            QTest::newRow(qPrintable(sample.title)) << sample;
    }

    void aRunTimeMistakeGetsItsRule() {
        QFETCH(CoachSample, sample);
        Ide ide;
        const QString source = sample.request.sources.first();
        ide.openProject(sample.request.target, source, sample.request.files);
        WAIT_FOR(!ide.view().mistakes.isEmpty() || ide.view().frame > 100);
        QVERIFY(!ide.view().mistakes.isEmpty());
        const QString message = list(ide).item(0)->text();
        QVERIFY2(message.startsWith(source + ':' + sample.says), qPrintable(message));
        QCOMPARE(firstAdvice(ide), std::ranges::find(coach::rules(), sample.rule, &coach::Rule::id)->english);
    }

    void theCommandLineAddsANote() {
        const QStringList built = errorLines(noSemicolon, "build", "en");
        QVERIFY(built.value(0).startsWith("main.c:5: error: syntax error"));
        QVERIFY(built.value(1).startsWith("main.c:5: note: Line 3 needs"));
        const QStringList ran = errorLines("void main(void) {\n__asm__(\"di\");\n__asm__(\"halt\");\n}\n", "run", "en");
        QVERIFY(ran.value(1).startsWith("main.c:3: note: `halt` sleeps"));
    }

    void theLinkersTranslatedMessageIsStillKnown() {
        const QStringList lines = errorLines("void explode(void);\nvoid main(void) { explode(); }\n", "build", "es");
        QVERIFY2(lines.value(1).contains("se anuncia `explode`"), qPrintable(lines.join('\n')));
    }
};

AULA8_SUITE(AdviceTest)
#include "advice_test.moc"
