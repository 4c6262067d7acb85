#include "tests/app/ide.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QtTest>

using namespace aula8;
using test::Ide;

class AutosaveTest : public QObject {
    Q_OBJECT

private slots:
    void followsAnotherEditor() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", "// one"}});
        for (const char* text : {"// two", "// three"}) {
            writeFile(ide.projectFolder() + "/main.c", text);
            WAIT_FOR(ide.editor()->contents() == text);
        }
    }

    void keepsBothVersionsWhenBothChange() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", "// one"}});
        ide.type("// mine ");
        writeFile(ide.projectFolder() + "/main.c", "// theirs");
        WAIT_FOR(ide.textOf("notice").contains("Another program changed main.c"));

        const QDir folder(ide.projectFolder());
        QCOMPARE(readFile(folder.filePath("main.c")), "// mine // one");
        QCOMPARE(readFile(folder.filePath(folder.entryList({"*.kept"}).value(0))), "// theirs");
    }

    void saysWhenItCannotSaveAndCatchesUpLater() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", "// one"}});
        // A file in the folder's place stops every user, root too.
        const QString folder = ide.projectFolder();
        QVERIFY(QDir().rename(folder, folder + " away"));
        writeFile(folder, {});
        ide.type("a");
        WAIT_FOR(ide.textOf("notice").contains("not saved"));

        QVERIFY(QFile::remove(folder) && QDir().rename(folder + " away", folder));
        WAIT_FOR(ide.textOf("notice").isEmpty());
        QCOMPARE(readFile(folder + "/main.c"), "a// one");
    }

    void opensATabForANewlyIncludedFile() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", ""}, {"art/car.h", "char car;"}});
        ide.editor()->replaceContents("#include \"art/car.h\"\n");
        WAIT_FOR(ide.window().findChildren<CodeEditor*>().size() == 2);
    }
};

AULA8_SUITE(AutosaveTest)
#include "autosave_test.moc"
