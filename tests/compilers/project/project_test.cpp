#include "compilers/project/project.h"

#include "compilers/support/error.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace aula8;

class ProjectTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const QString& path, const QString& targetId = {}) {
        try {
            return "read " + Project::open(path, targetId).readFiles().keys().join(' ');
        } catch (const Error& error) {
            return explain(error);
        }
    }

private slots:
    void aBadProjectFileIsRefusedWithTheCause_data() {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<QString>("cause");
        const QByteArray target = "target = 'zx-sdcc'\n";
        QTest::newRow("syntax") << target + "sources = [main.c]" << "aula8.toml:2: ";
        QTest::newRow("newer") << target + "version = 2\nbanks = 1"
                               << "aula8.toml:2: This project needs a newer release";
        QTest::newRow("flags") << target + "flags = '-x'" << "There is no setting \"flags\"";
        QTest::newRow("no sources") << target << "names no sources";
        QTest::newRow("not a list") << target + "sources = 'main.c'" << "must be a list";
        QTest::newRow("above") << target + "sources = ['a/../../main.c']" << "outside the project's folder";
        QTest::newRow("absolute") << target + "sources = ['/etc/passwd']" << "outside the project's folder";
        QTest::newRow("missing") << target + "sources = ['game.c']" << "game.c is not in";
        QTest::newRow("link") << target + "sources = ['link.c']" << "is a link to a file outside";
        QTest::newRow("target") << QByteArray("target = 'zx81'\nsources = ['main.c']") << "The targets are: zx-z88dk";
        QTest::newRow("as saved on Windows")
            << "\xEF\xBB\xBF# a\xF1o\r\n" + target + "sources\xC2\xA0= ['.\\MAIN.C']" << "read main.c";
    }

    void aBadProjectFileIsRefusedWithTheCause() {
        QFETCH(QByteArray, toml);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        writeFiles(folder.path(), {{"game/aula8.toml", toml}, {"game/main.c", ""}, {"other.c", ""}});
        QFile::link("../other.c", folder.filePath("game/link.c"));
        const QString refusal = refusalOf(folder.filePath("game"));
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void savingKeepsCommentsAndLayout() {
        const QTemporaryDir folder;
        const QByteArray before =
            "# Año\r\nsources = [\r\n  'ñu.c', # main\r\n]\r\ntarget='zx-sdcc' # mine\r\n\r\n[notes]\r\nx = 1";
        writeFile(folder.filePath("aula8.toml"), before);
        Project project = Project::open(folder.path());
        project.target = "zx-z88dk";
        project.lesson = "racing/01";
        project.save();
        QCOMPARE(readFile(folder.filePath("aula8.toml")),
                 QByteArray(before).replace("'zx-sdcc' # mine", "\"zx-z88dk\" # mine\r\nlesson = \"racing/01\"") +
                     "\r\n");
    }

    void anyTextSurvivesSaving() {
        const QTemporaryDir folder;
        const auto character =
            rc::gen::element<char16_t>(u'a', u'ñ', u'"', u'\'', u'\\', u'\n', u'#', u' ', u'€', u']');
        VERIFY_PROPERTY([&] {
            const QString text = QString::fromStdU16String(*rc::gen::container<std::u16string>(character));
            Project{folder.path(), "zx-sdcc", {"año.c"}, {}, text}.save();
            RC_ASSERT(Project::open(folder.path()).lesson == text);
        });
    }

    void aLoneSourceTakesOnlyWhatItIncludes() {
        const QTemporaryDir folder;
        writeFiles(folder.path(),
                   {{"Juego.C", "#include <stdio.h>\n#include \"Art\\Coches.H\"\n// #include \"other.c\"\n"},
                    {"art/coches.h", "#include \"../Juego.C\"\n#include \"tyre.h\"\n"},
                    {"art/tyre.h", ""},
                    {"other.c", ""}});
        QFile film(folder.filePath("film.h"));
        QVERIFY(film.open(QIODevice::WriteOnly) && film.resize(4 * maxProjectSize));
        QCOMPARE(refusalOf(folder.filePath("Juego.C"), "zx-sdcc"), "read Juego.C art/coches.h art/tyre.h");
        QVERIFY(refusalOf(folder.filePath("Juego.C")).contains("needs --target"));

        const Project project = Project::open(folder.filePath("Juego.C"), "zx-sdcc");
        QCOMPARE(project.readFiles({{"Juego.C", "#include \"other.c\""}}).keys(), (QStringList{"Juego.C", "other.c"}));
        QVERIFY_THROWS_EXCEPTION(Error, project.readFiles({{"Juego.C", "#include \"film.h\""}}));
        QVERIFY_THROWS_EXCEPTION(Error, Project::create(folder.path(), "zx-sdcc"));
    }
};

AULA8_SUITE(ProjectTest)
#include "project_test.moc"
