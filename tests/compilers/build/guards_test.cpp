#include "compilers/cache/cache.h"
#include "compilers/doctor/doctor.h"
#include "compilers/process/process.h"
#include "tests/compilers/support/built_program.h"
#include "tests/support/suite.h"

#include <future>
#include <thread>

using namespace aula8;
using namespace aula8::test;
using namespace std::chrono_literals;

class GuardsTest : public QObject {
    Q_OBJECT

    using Ending = ProcessResult::Ending;
    const Files m_program{{"main.c", "void main(void) {}"}};
    QTemporaryDir m_folder;

    ProcessCall script(const QString& text) const { return {"/bin/sh", {"-c", text}, m_folder.path()}; }

    /// A set-up whose SDCC is a shell script.
    Setup withCompiler(const QByteArray& text) const {
        const QString path = m_folder.filePath("tools/bin/sdcc");
        writeFile(path, "#!/bin/sh\n" + text + '\n');
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return {{{"sdcc", m_folder.filePath("tools")}}, {}};
    }

private slots:
    void aBrokenCompilerIsBlamedAndNotCached_data() {
        QTest::addColumn<QByteArray>("compiler");
        QTest::addColumn<QString>("message");
        QTest::newRow("crash") << QByteArray("kill -SEGV $$") << "SDCC crashed.";
        QTest::newRow("hang") << QByteArray("sleep 100") << "had not finished after 1 second";
        QTest::newRow("flood") << QByteArray("yes") << "wrote messages without end";
        QTest::newRow("internal error")
            << QByteArray("echo 'main.c:1: error 9: FATAL Compiler Internal Error in file gen.c'; exit 1")
            << "main.c:1: error: SDCC stopped with an internal error.";
    }

    void aBrokenCompilerIsBlamedAndNotCached() {
        QFETCH(QByteArray, compiler);
        QFETCH(QString, message);
        const Setup setup = withCompiler(compiler);
        if (compiler.startsWith("sleep"))
            qputenv("AULA8_COMPILER_SECONDS", "1");
        for (int attempt = 0; attempt < 2; ++attempt) {
            const BuildResult result = buildFiles("zx-sdcc", m_program, {}, setup);
            QCOMPARE(result.status, BuildResult::Status::CompilerFault);
            QVERIFY2(messagesOf(result).contains(message), qPrintable(messagesOf(result)));
            QVERIFY(messagesOf(result).contains("compiler's fault"));
            QVERIFY(!result.fromCache);
        }
    }

    void cleanup() { qunsetenv("AULA8_COMPILER_SECONDS"); }

    void aStopRequestEndsTheBuild() {
        const Setup setup = withCompiler("sleep 100");
        std::stop_source stop;
        auto result = std::async(std::launch::async,
                                 [&] { return build({"zx-sdcc", {"main.c"}, m_program}, setup, stop.get_token()); });
        std::this_thread::sleep_for(200ms);
        stop.request_stop();
        QCOMPARE(result.wait_for(30s), std::future_status::ready);
        QCOMPARE(result.get().status, BuildResult::Status::Cancelled);
    }

    void noDescendantOutlivesATimeOut() {
        ProcessCall call = script("(while :; do echo x >> pulse; sleep 0.01; done) & sleep 100");
        call.limits.time = 500ms;
        QCOMPARE(runProcess(call).ending, Ending::TimedOut);
        std::this_thread::sleep_for(200ms);
        const qint64 size = QFileInfo(m_folder.filePath("pulse")).size();
        std::this_thread::sleep_for(200ms);
        QVERIFY(size > 0);
        QCOMPARE(QFileInfo(m_folder.filePath("pulse")).size(), size);
    }

    void memoryAndFileSizeAreLimited() {
        ProcessCall call = script("head -c 5000 /usr/bin/sdcc > big; ulimit -v");
        call.limits.fileSize = 1024;
        call.limits.memory = 100 * 1024 * 1024;
        QVERIFY(runProcess(call).output.endsWith("102400\n"));
        QCOMPARE(QFileInfo(m_folder.filePath("big")).size(), 1024);
    }

    void aConfinedCompilerSeesNoOtherFile() {
        if (!confinementProblem().isEmpty())
            QSKIP(qPrintable(confinementProblem()));
        const QTemporaryDir elsewhere;
        writeFile(elsewhere.filePath("secret"), "int secret;");
        ProcessCall call = script("cat " + elsewhere.filePath("secret"));
        QVERIFY(runProcess(call).output.contains("No such file"));
        call.readable << elsewhere.path();
        QCOMPARE(runProcess(call).output, "int secret;");
        call.arguments[1] = "rm " + elsewhere.filePath("secret");
        QVERIFY(runProcess(call).exitCode != 0);

        // A name that only the preprocessor works out gets past the build copy, and is left to the confinement.
        const QByteArray source =
            "#define QUOTE(x) #x\n#include QUOTE(" + elsewhere.filePath("secret").toUtf8() + ")\nvoid main(void) {}";
        const BuildResult result = buildFiles("zx-sdcc", {{"main.c", source}});
        QCOMPARE(result.status, BuildResult::Status::Failed);
        QVERIFY2(messagesOf(result).contains("No such file"), qPrintable(messagesOf(result)));
    }

    void aMissingCompilerIsNamedWithHowToGetIt() {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", m_folder.path().toUtf8());
        const BuildResult result = buildFiles("zx-sdcc", m_program);
        const QString preferred = preferredTarget({"zx-z88dk", "zx-sdcc"}, {}).id;
        std::stop_source noTestBuilds;
        noTestBuilds.request_stop();
        const Finding finding = examineComputer({}, noTestBuilds.get_token()).first();
        qputenv("PATH", path);
        QCOMPARE(result.status, BuildResult::Status::CannotBuild);
        QVERIFY(messagesOf(result).contains("SDCC is not installed. Install it with: sudo apt install sdcc"));
        QCOMPARE(preferred, "zx-sdcc");
        QCOMPARE(finding.state, Finding::State::Missing);
        QVERIFY(finding.details.first().contains("z88dk.org"));
    }

    void theCacheStaysBoundedAndIgnoresDamage() {
        const QTemporaryDir folder;
        constexpr int capacity = 256 * 1024;
        const Cache cache(folder.path(), capacity);
        const auto keyOf = [](int number) { return (CacheKey() << QByteArray::number(number)).result(); };
        for (int number = 0; number < 2000; ++number)
            cache.store(keyOf(number), QByteArray(400, static_cast<char>(number)));
        QCOMPARE(cache.find(keyOf(1999)), QByteArray(400, static_cast<char>(1999)));
        const Files entries = readFolder(folder.path());
        QVERIFY(entries.size() * 400 <= capacity);

        for (auto entry = entries.begin(); entry != entries.end(); ++entry)
            QFile::resize(folder.filePath(entry.key()), 300);
        QVERIFY(!cache.find(keyOf(1999)));
    }

    void buildsAtTheSameTimeAgree() {
        const Files files{{"main.c", "#include <graphics.h>\nvoid main(void) { circle(9, 9, 5, 1); }"}};
        std::array<std::future<BuildResult>, 4> builds;
        for (auto& started : builds)
            started = std::async(std::launch::async, [&] { return buildFiles("zx-sdcc", files); });
        const BuildResult first = builds[0].get();
        VERIFY_BUILT(first);
        for (auto& other : std::span(builds).subspan(1))
            QVERIFY(other.get().program == first.program);
    }
};

AULA8_SUITE(GuardsTest)
#include "guards_test.moc"
