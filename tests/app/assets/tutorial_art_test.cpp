#include "tests/app/assets/drawing_ide.h"
#include "tests/support/suite.h"

#include <QtTest>

using namespace aula8;
using namespace aula8::assets;
using test::DrawingIde;
using test::numbersOf;

class TutorialArtTest : public QObject {
    Q_OBJECT

    static QByteArrayList wordsOf(const QByteArray& text) { return text.simplified().split(' '); }

    static int differingWords(const QByteArray& before, const QByteArray& after) {
        const QByteArrayList old = wordsOf(before);
        const QByteArrayList now = wordsOf(after);
        return old.size() != now.size()
                   ? -1
                   : std::inner_product(old.begin(), old.end(), now.begin(), 0, std::plus(), std::not_equal_to());
    }

    static QByteArray fromTutorial(const QString& file, const QString& pattern) {
        const QString text = readFile(test::tutorialsFolder() + '/' + file);
        QByteArray found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found += match.captured().toUtf8() + '\n';
        return found;
    }

private slots:
    void theRacingTutorialsArtOpens() {
        if (!QFileInfo::exists(test::tutorialsFolder() + "/racing-z88dk.txt"))
            QSKIP("The tutorials are not here.");
        DrawingIde ide;
        const QByteArray art = fromTutorial("racing-z88dk.txt", R"(^#define \w+_CIRCUITO \d+$)") +
                               fromTutorial("racing-z88dk.txt",
                                            R"(^(char sprite\d\[\] = \{ 10|char \*sprites|short .*circuito.*=)[^;]*;)");
        ide.openArt(art);
        for (int sprite = 0; sprite < 9; ++sprite) {
            const QString name = "sprite" + QString::number(sprite);
            QVERIFY(ide.panel().open(name));
            const QList<int> bytes = numbersOf(art, name);
            for (int y = 0; y < 10; ++y) {
                const QList<QRgb> row = ide.shownRow(y, 10);
                for (int x = 0; x < 10; ++x)
                    QCOMPARE(row[x] == 0, (bytes[2 + 2 * y + x / 8] << x % 8 & 128) != 0);
            }
        }
        ide.drag({{0, 0}});
        QCOMPARE(differingWords(art, ide.text()), 1);
        ide.trigger("undo");
        QVERIFY(ide.panel().open("sprites"));
        ide.photograph("tutorial-cars");

        QVERIFY(ide.panel().open("circuito"));
        const TileMap map = ide.panel().assets().find("circuito")->map;
        QCOMPARE(QSize(map.width, map.height), QSize(24, 18));
        for (int y = 0; y < 18; ++y)
            QCOMPARE(map.screens[0].mid(y * 24, 24), numbersOf(art, "circuito" + QString::number(y + 1)));
        ide.drag({{5, 5}});
        QCOMPARE(differingWords(art, ide.text()), 1);
        ide.photograph("tutorial-circuit");
    }

    void theWalkersFramesOpen() {
        if (!QFileInfo::exists(test::tutorialsFolder() + "/walker-cpc.txt"))
            QSKIP("The tutorials are not here.");
        DrawingIde ide;
        const QByteArray art = fromTutorial("walker-cpc.txt", R"(^#define NICK_WIDTH[^;]*;[^;]*;)");
        ide.openArt(art, "cpc-sdcc");
        QVERIFY(ide.panel().open("NickSprite"));
        QCOMPARE(ide.panel().assets().find("NickSprite")->sprite.frames.size(), 6);
        const QList<int> bytes = numbersOf(art, "NickSprite");
        const QList<int> palette = numbersOf(art, "NickPalette");
        for (int row = 0; row < 6 * 28; ++row) {
            ide.choose("pages", row / 28);
            const QList<QRgb> shown = ide.shownRow(row % 28, 24);
            for (int x = 0; x < 24; ++x) {
                // Mode 0 keeps the left pixel's bits 0 to 3 in bits 7, 3, 5 and 1, and the right one's next to them.
                const int byte = bytes[row * 12 + x / 2] << x % 2;
                const int pen = (byte >> 7 & 1) | (byte >> 2 & 2) | (byte >> 3 & 4) | (byte << 2 & 8);
                QCOMPARE(shown[x], machineColours("cpc")[palette[pen]]);
            }
        }
        ide.drag({{0, 0}});
        QCOMPARE(differingWords(art, ide.text()), 1);
        ide.photograph("tutorial-walker");
    }
};

AULA8_SUITE(TutorialArtTest)
#include "tutorial_art_test.moc"
