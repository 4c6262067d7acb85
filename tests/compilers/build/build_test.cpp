#include "compilers/doctor/doctor.h"
#include "tests/compilers/support/built_program.h"
#include "tests/support/suite.h"

using namespace aula8;
using namespace aula8::test;

class BuildTest : public QObject {
    Q_OBJECT

    static void addSpectrumTargets() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"zx-sdcc", "zx-z88dk", "zx-basic"})
            QTest::newRow(id) << id;
    }

    static QByteArray utf16(const QByteArray& text) {
        return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text));
    }

private slots:
    void aNewProjectBuildsCleanlyHereAndOutside_data() { addSpectrumTargets(); }
    void aNewProjectBuildsCleanlyHereAndOutside() {
        QFETCH(QString, id);
        SKIP_UNLESS_INSTALLED(id);
        const QTemporaryDir folder;
        Project::create(folder.filePath("mi año"), id);
        BuildRequest request = BuildRequest::of(Project::open(folder.filePath("mi año")));
        request.keepIn = folder.filePath("kept");
        const BuildResult result = build(request, {});
        VERIFY_BUILT(result);
        QCOMPARE(messagesOf(result), "");
        QVERIFY(toolchainVersion(id, {}).contains(QRegularExpression("^\\d+[.-]\\d+")));

        SpectrumRun run(result);
        run.run(60);
        const int x = run.print("x").toInt();
        run.run(20, "60-80:o");
        QVERIFY(run.print("x").toInt() < x);

        const QString output = request.keepIn + (id == "zx-sdcc" ? "/aula8/program.ihx" : "/aula8/program.bin");
        const QByteArray made = readFile(output);
        QVERIFY(QFile::remove(output));
        QProcess script;
        script.start("sh", {request.keepIn + "/build.sh"});
        QVERIFY(script.waitForFinished(120000));
        QCOMPARE(readFile(output), made);
    }

    void filesAsPeopleSaveThemGiveTheSameProgram_data() { addSpectrumTargets(); }
    void filesAsPeopleSaveThemGiveTheSameProgram() {
        QFETCH(QString, id);
        SKIP_UNLESS_INSTALLED(id);
        const bool isC = id != "zx-basic";
        const QByteArray header = isC ? "#define N 7\n" : "Const N As uByte = 7\n";
        const QByteArray body = isC ? "void main(void) {\n *(char *)16384 = N;\n asm(\"ld a, b\");\n}\n"
                                    : "Poke 16384, N\nAsm\n ld a, b\nEnd Asm\n";
        const QString ending = isC ? ".c" : ".bas";
        const BuildResult clean = buildFiles(id, {{"main" + ending, "#include \"n.inc\"\n" + body}, {"n.inc", header}});
        VERIFY_BUILT(clean);

        const QString oddName = "-año $(x); 'uno'" + ending.toUpper();
        const QByteArray pasted = QByteArray(body).replace(" ", "\xC2\xA0").replace("\n", "\r\n").trimmed();
        const QByteArray oldComment = isC ? "/* a\xF1o */\r\n" : "' a\xF1o\r\n";
        const QList<Files> variants{
            {{oddName, "\xEF\xBB\xBF#include \"Mis Datos\\Ñu.INC\"\r\n" + pasted}, {"mis datos/ñu.inc", utf16(header)}},
            {{oddName, oldComment + "#include \"n.inc\"\r" + body}, {"n.inc", oldComment + header.trimmed()}},
        };
        for (const Files& files : variants) {
            const BuildResult result = buildFiles(id, files, {oddName});
            VERIFY_BUILT(result);
            QCOMPARE(messagesOf(result), "");
            QVERIFY(result.program == clean.program);
            QCOMPARE(result.debugInfo.lines.first().location.file, oddName);
        }
    }

    void errorsPointAtTheLearnersLine_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("included");
        QTest::addColumn<QString>("pattern");
        for (const char* id : {"zx-sdcc", "zx-z88dk"}) {
            const auto add = [id](const char* name, const QByteArray& included, const char* pattern) {
                QTest::addRow("%s, %s", id, name) << id << included << pattern;
            };
            add("syntax", "int a;\nint b = ;\n", "^mi código.h:2: error: ");
            add("unknown name", "void f(void) {\n nothing = 1;\n}\n", "^mi código.h:2: error: .*nothing");
            add("not linked", "extern void gone(void); void f(void) { gone(); }\n",
                "^mi código.h:1: error: \"gone\" is undefined");
            add("assembly", "void f(void) {\n asm(\"nop\");\n asm(\"hal\");\n}\n", "^mi código.h:3: error: ");
            add("missing header", "\n#include \"none.h\"\n", "^mi código.h:2: error: .*none.h");
            add("outside", "\n#include \"/etc/passwd\"\n", "^mi código.h:2: error: /etc/passwd is outside the project");
            add("above", "#include \"../x.h\"\n", "^mi código.h:1: error: ../x.h is outside the project");
            add("no main", "#define main other\n", "error: The program has no function \"main\"");
            add("too big", "char a[20000] = {1};\nchar b[20000];\n",
                "too big .* take 4\\d{4} bytes, and there is room for 32768");
        }
        const auto basic = [](const char* name, const QByteArray& included, const char* pattern) {
            QTest::addRow("zx-basic, %s", name) << "zx-basic" << included << pattern;
        };
        QTest::newRow("zx-sdcc, block of assembly")
            << "zx-sdcc" << QByteArray("void f(void) {\n__asm\n ld q, 1\n nop\n__endasm;\n}\n")
            << "^mi código.h:3: error: ";
        basic("syntax", "Cls\nIf Then\n", "^mi código.h:2: error: ");
        basic("assembly", "Asm\n nop\n jp nowhere\nEnd Asm\n", "^mi código.h:3: error: .*nowhere");
        basic("outside", "Asm\n incbin \"/etc/passwd\"\nEnd Asm\n",
              "^mi código.h:2: error: /etc/passwd is outside the project");
        basic("too big", "Asm\n defs 40000\nEnd Asm\n", "too big .* take 40\\d{3} bytes, and there is room for 32768");
    }

    void errorsPointAtTheLearnersLine() {
        QFETCH(QString, id);
        QFETCH(QByteArray, included);
        QFETCH(QString, pattern);
        SKIP_UNLESS_INSTALLED(id);
        const bool isC = id != "zx-basic";
        const QByteArray main = "#include \"mi código.h\"\n" + QByteArray(isC ? "void main(void) {}\n" : "Cls\n");
        const BuildResult result = buildFiles(id, {{isC ? "main.c" : "main.bas", main}, {"mi código.h", included}});
        QCOMPARE(result.status, BuildResult::Status::Failed);
        QVERIFY2(messagesOf(result).contains(QRegularExpression(pattern)), qPrintable(messagesOf(result)));
    }

    void onlyTheProjectsIncludesAreRewritten() {
        const BuildResult result = buildFiles(
            "zx-sdcc", {{"main.c", "#include <input.h>\n#include <My Art.h>\n#define TITLE \"my art.h\"\nchar title[] "
                                   "= TITLE;\nint n = in_FIRE + N;\nvoid main(void) {}"},
                        {"input.h", "#error Not the library's."},
                        {"my art.h", "#define N 1"}});
        VERIFY_BUILT(result);
        QCOMPARE(SpectrumRun(result).print("n"), "129");
        QVERIFY(toByteArray(result.program.bytes).contains("my art.h"));
    }

    void theCacheIsNeverStale() {
        Files files{{"main.c", "#define FILE \"n.h\"\n#include FILE\nint n = N; void main(void) {}"},
                    {"n.h", "#define N 1"}};
        const BuildResult first = buildFiles("zx-sdcc", files);
        VERIFY_BUILT(first);
        QVERIFY(!first.fromCache);

        files["unrelated.h"] = "anything";
        const BuildResult again = buildFiles("zx-sdcc", files);
        QVERIFY(again.fromCache);
        QVERIFY(again.program == first.program);
        QCOMPARE(again.commands.last().arguments, first.commands.last().arguments);

        files["n.h"] = "#define N 2";
        QCOMPARE(SpectrumRun(buildFiles("zx-sdcc", files)).print("n"), "2");
    }
};

AULA8_SUITE(BuildTest)
#include "build_test.moc"
