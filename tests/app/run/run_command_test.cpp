#include "compilers/support/files.h"
#include "tests/support/suite.h"

#include <QImageReader>
#include <QtTest>

using namespace aula8;

namespace {

/// Counts frames, and those in which Q is down, flips a byte of the screen and clicks.
constexpr const char* countingGame = R"(
__sfr __at 0xFE ula;
__sfr __banked __at 0xFBFE qwert;
int frames, held;
void main(void) {
    for (;;) {
        frames++;
        held += !(qwert & 1);
        *(unsigned char *)16384 = frames & 1 ? 0xFF : 0;
        ula = frames & 1 ? 0x12 : 0x02;
        asm("halt");
    }
}
)";

} // namespace

class RunCommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QString output;
        QString errors;
    };

    Outcome call(const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(AULA8_PROGRAM, QProcess::splitCommand(arguments));
        process.waitForFinished();
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QByteArray saved(const QString& name) { return readFile(m_folder.filePath(name)); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        writeFile(m_folder.filePath("game.c"), countingGame);
        const Outcome outcome = call("build game.c --target zx-sdcc -o game.tap");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
    }

    void holdsKeysAndPrintsVariables() {
        const Outcome outcome = call("run game.c --target zx-sdcc --frames 142 --keys 10-19:q,30:q,40-50:w "
                                     "--print frames --print held --print peek(0x5800)");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.output, "frames = 142\nheld = 11\npeek(0x5800) = 56\n");
        QCOMPARE(outcome.status, 0);
    }

    void savesWhatItIsAskedFor() {
        QCOMPARE(call("run game.tap --frames 51 --dump ram --screenshot s.png --gif a.gif --wav w.wav --frame-hashes h")
                     .status,
                 0);
        QCOMPARE(saved("ram").size(), 65536);
        QCOMPARE(saved("ram").at(16384), '\xFF');

        const QImage screenshot(m_folder.filePath("s.png"));
        QCOMPARE(screenshot.size(), QSize(320, 256));
        QCOMPARE(screenshot.pixel(0, 100), qRgb(0xD7, 0, 0));
        QCOMPARE(screenshot.pixel(32, 32), qRgb(0, 0, 0));

        QImageReader gif(m_folder.filePath("a.gif"));
        QCOMPARE(gif.imageCount(), 51);
        QImage last;
        while (gif.canRead())
            last = gif.read();
        QCOMPARE(last.convertToFormat(QImage::Format_RGB32), screenshot.convertToFormat(QImage::Format_RGB32));

        const QByteArray wav = saved("w.wav");
        QCOMPARE(wav.mid(8, 8), "WAVEfmt ");
        QCOMPARE(qFromLittleEndian<qint32>(wav.constData() + 40), wav.size() - 44);
        QVERIFY(std::abs((wav.size() - 44) / 2.0 - 44100.0 * 51 * 69888 / 3500000) < 3);
        QVERIFY(wav.count('\0') < wav.size() / 2);

        const QByteArrayList hashes = saved("h").trimmed().split('\n');
        QCOMPARE(hashes.size(), 51);
        QVERIFY(hashes[10] != hashes[11] && hashes[10] == hashes[12]);
    }

    void drawingEveryFrameChangesNothing() {
        call("run game.tap --dump lazy --screenshot lazy.png");
        call("run game.tap --dump drawn --screenshot drawn.png --draw-all");
        QCOMPARE(saved("lazy"), saved("drawn"));
        QCOMPARE(saved("lazy.png"), saved("drawn.png"));
    }

    void aSnapshotFindsItsMachine() {
        // A .sna of a 128K: the header, banks 5, 2 and the one on top, PC, port 7FFD, a flag, and the other five banks.
        const QByteArray banks(0x4000 * 3, '\x76');
        writeFile(m_folder.filePath("Año 128.SNA"),
                  QByteArray(27, '\0') + banks + QByteArray::fromHex("00801000") + QByteArray(0x4000 * 5, '\0'));
        QCOMPARE(call("run \"Año 128.SNA\" --frames 0 --print peek(0x8000)").output, "peek(0x8000) = 118\n");
        QVERIFY(call("run \"Año 128.SNA\" --machine zx48").errors.contains("needs a Spectrum 128K"));
    }

    void whyNamesTheLineThatWroteAPixel() {
        const QString run = "run game.c --target zx-sdcc --frames 120 --why ";
        QCOMPARE(call(run + "7,0").output, "game.c:9\n");
        QVERIFY(call(run + "8,0").errors.contains("Nothing wrote"));
        QVERIFY(call(run + "-1,0").errors.contains("border"));
        for (const char* pixel : {"7", "7,x", "1,2,3", "900,0"}) {
            const Outcome outcome = call(run + pixel);
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.errors.contains("255,191"));
        }
    }

    void aFaultIsReportedAtItsLine() {
        writeFile(m_folder.filePath("stuck.c"),
                  "volatile int n;\nvoid main(void) {\nn = 1;\nasm(\"di\");\nasm(\"halt\");\nn = 2;\n}\n");
        const Outcome outcome = call("run stuck.c --target zx-sdcc --print n");
        QVERIFY2(outcome.errors.startsWith("stuck.c:5: warning: In frame 0"), qPrintable(outcome.errors));
        QCOMPARE(outcome.errors.count("HALT"), 1);
        QCOMPARE(outcome.output, "n = 1\n");
    }

    void aProgramThatDoesNotBuildGivesStatus1() {
        writeFile(m_folder.filePath("wrong.c"), "void main(void) {\nnothing++;\n}\n");
        const Outcome outcome = call("run wrong.c --target zx-sdcc");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("wrong.c:2: error:"), qPrintable(outcome.errors));
    }

    void aWrongCallGivesStatus2AndTheCause() {
        writeFile(m_folder.filePath("cut.tap"), saved("game.tap").chopped(5));
        for (const auto& [arguments, cause] : {std::pair{"game.tap --frames many", "whole number"},
                                               {"game.tap --frames 100000 --wav w.wav", "at most"},
                                               {"game.tap --keys 1:f9", "no key called"},
                                               {"game.tap --rom 48=x", "zx48"},
                                               {"game.tap --rom zx48=game.c", "must have 16384"},
                                               {"game.tap --machine zx81", "no machine"},
                                               {"game.tap --print nothing", "nothing"},
                                               {"game.c --target zx-sdcc --machine c64", "cannot run on"},
                                               {"absent.tap", "absent.tap"},
                                               {"cut.tap", "cut.tap: The tape is damaged"}}) {
            const Outcome outcome = call(QString("run ") + arguments);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains(cause),
                     qPrintable(arguments + (": " + outcome.errors)));
        }
    }

    void savesTheCpcsPictureInItsTrueShape() {
        QCOMPARE(call("new cpc-sdcc fish").status, 0);
        QCOMPARE(call("run fish --frames 1 --screenshot fish.png --gif fish.gif").status, 0);
        // 272 lines of 768 pixels, each twice as tall as it is wide.
        const QImage picture = QImage::fromData(saved("fish.png")).convertToFormat(QImage::Format_RGB32);
        QCOMPARE(picture.size(), QSize(768, 544));
        QCOMPARE(QImage::fromData(saved("fish.gif")).convertToFormat(QImage::Format_RGB32), picture);
    }

    void refusesAMistypedCommandWithoutOpeningTheWindow() {
        const Outcome outcome = call("biuld");
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.errors.contains("biuld is no command"));
    }
};

AULA8_SUITE(RunCommandTest)
#include "run_command_test.moc"
