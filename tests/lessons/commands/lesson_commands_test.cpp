#include "lessons/engine/workspace/workspace.h"
#include "tests/lessons/support/sample_course.h"
#include "tests/support/suite.h"

#include <QtTest>

using namespace aula8;
using namespace aula8::test;

class LessonCommandsTest : public QObject {
    Q_OBJECT

    /// Gives the exit status, and leaves what was printed on both streams in m_printed.
    int aula8(const QStringList& arguments, const QString& locale = "en_GB") {
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment() << "LC_ALL=" + locale + ".UTF-8");
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(AULA8_PROGRAM, arguments);
        process.waitForFinished();
        m_printed = process.readAll();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QString m_printed;
    QTemporaryDir m_folder;

private slots:
    void listsLessonsInTheLocalesLanguage() {
        QCOMPARE(aula8({"lessons"}), 0);
        QCOMPARE(m_printed.section('\n', 0, 0), "racing/01-first-sprite\tzx-z88dk,zx-sdcc\tA sprite from eight bytes");
        QCOMPARE(aula8({"lessons"}, "es_MX"), 0);
        VERIFY_CONTAINS(m_printed, "\tUn sprite con ocho bytes\n");
    }

    void copiesALessonButNeverOverWork() {
        const QString folder = m_folder.filePath("lección 1");
        QCOMPARE(aula8({"lesson", "racing/01-first-sprite", folder, "--target", "zx-sdcc"}, "es_ES"), 0);
        QCOMPARE(aula8({"lesson", "racing/01-first-sprite", folder, "--solution"}), 2);
        VERIFY_CONTAINS(readFile(folder + "/main.c"), ">>> Dibuja la bandera");
        QCOMPARE(aula8({"check", folder}), 1);
        VERIFY_CONTAINS(m_printed, "not one pixel is on");
        QCOMPARE(aula8({"lesson", "racing/99-none", m_folder.filePath("none")}), 2);
        QCOMPARE(aula8({"lesson", "racing/01-first-sprite", m_folder.filePath("none"), "--target", "zx-basic"}), 2);
    }

    void checkRecordsAPassInAWorkspace() {
        const LessonRef lesson = findLesson("racing/01-first-sprite");
        const Workspace workspace(m_folder.filePath("workspace"));
        const Project project = workspace.open(lesson, Workspace::StartFrom::Reference, {});
        writeFile(project.folder + "/main.c", "oops");
        QCOMPARE(aula8({"check", project.folder}), 1);
        QVERIFY(!workspace.progress(lesson).passed);
        writeFiles(project.folder, lesson.solution(project.target).files);
        QCOMPARE(aula8({"check", project.folder}), 0);
        QVERIFY(workspace.progress(lesson).passed);
    }

    void worksOnATeachersCourse() {
        const SampleCourse course;
        const QString folder = m_folder.filePath("sample");
        QCOMPARE(aula8({"lesson", "sample/02-lives", folder, "--solution", "--course", course.path(".")}), 0);
        QCOMPARE(aula8({"check", folder, "--course", course.path(".")}), 0);
        course.replace("02-lives/checks.lua", "5", "6");
        QCOMPARE(aula8({"course", "verify", QDir::current().relativeFilePath(course.path("."))}), 1);
        VERIFY_CONTAINS(m_printed, "Verified: 1. Failed: 1. Skipped: 0.");
    }
};

AULA8_SUITE(LessonCommandsTest)
#include "lesson_commands_test.moc"
