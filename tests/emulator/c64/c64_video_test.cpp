// Expected values are from the Programmer's Reference Guide and Christian Bauer's article on the VIC-II.
#include "tests/emulator/c64/c64_rig.h"
#include "tests/support/suite.h"

#include <QtTest>

using namespace aula8;
using test::C64Rig;

class C64VideoTest : public QObject {
    Q_OBJECT

    /// Sprite 0 in the paper's corner, in colour 7, with the first row 00 01 10 11 and then nothing.
    static void showSprite(C64Rig& c64) {
        c64.poke({{0x3000, 0b00011011},
                  {0x07f8, 192},
                  {0x07f9, 192},
                  {0xd000, 24},
                  {0xd001, 50},
                  {0xd015, 1},
                  {0xd027, 7},
                  {0xd025, 2},
                  {0xd026, 3}});
    }

    /// The corner's character in colour 5, with `pattern` as its first row.
    static void showCharacter(C64Rig& c64, int pattern) {
        c64.poke({{0xd018, 0x18}, {0x0400, 1}, {0x2008, pattern}, {0xd800, 5}});
    }

private slots:
    void drawsEachMode_data() {
        QTest::addColumn<C64Rig::Pokes>("pokes");
        QTest::addColumn<QString>("pixels");
        using Pokes = C64Rig::Pokes;
        QTest::newRow("text") << Pokes{} << "000dd0dd";
        QTest::newRow("multicolour text") << Pokes{{0xd016, 0x18}} << "00223355";
        QTest::newRow("a plain character among multicolour") << Pokes{{0xd016, 0x18}, {0xd800, 5}} << "00055055";
        QTest::newRow("extended colour") << Pokes{{0xd011, 0x5b}, {0x0400, 0xc1}} << "444dd4dd";
        QTest::newRow("bitmap") << Pokes{{0xd011, 0x3b}, {0x0400, 0x76}} << "66677677";
        QTest::newRow("multicolour bitmap") << Pokes{{0xd011, 0x3b}, {0xd016, 0x18}, {0x0400, 0x76}} << "007766dd";
        QTest::newRow("an invalid mode is black") << Pokes{{0xd011, 0x7b}, {0xd021, 6}} << "00000000";
        QTest::newRow("scrolled right") << Pokes{{0xd016, 0x0b}} << "000000dd";
        QTest::newRow("scrolled up") << Pokes{{0xd011, 0x1a}, {0x2009, 0xf0}} << "dddd0000";
        QTest::newRow("38 columns") << Pokes{{0xd016, 0x00}} << "1111111d";
        QTest::newRow("24 rows") << Pokes{{0xd011, 0x13}} << "11111111";
        QTest::newRow("blanked") << Pokes{{0xd011, 0x0b}} << "11111111";
        QTest::newRow("bank 1 has no shadow")
            << Pokes{{0xdd00, 0x96}, {0xd018, 0x14}, {0x4400, 1}, {0x5008, 0x81}} << "d000000d";
    }

    void drawsEachMode() {
        QFETCH(C64Rig::Pokes, pokes);
        C64Rig c64;
        showCharacter(c64, 0b00011011);
        c64.poke({{0x2000, 0b00011011}, {0xd800, 13}, {0xd022, 2}, {0xd023, 3}, {0xd024, 4}});
        c64.poke(pokes);
        c64.run(1);
        QTEST(c64.pixels(0, 0, 8), "pixels");
    }

    void seesTheCharacterRomInPlaceOfRam() {
        C64Rig c64;
        c64.poke({{0xd018, 0x14}, {0x0400, 1}, {0xd800, 1}, {0x100b, 0xff}});
        c64.run(1);
        QCOMPARE(c64.pixels(0, 3, 8).toInt(nullptr, 2), test::c64Roms().at("c64-chargen")[8 + 3]);
    }

    void bordersEndWhereDocumented() {
        C64Rig c64;
        c64.run(1);
        QCOMPARE(c64.pixels(-1, 0, 2) + c64.pixels(319, 199, 2) + c64.pixels(0, -1) + c64.pixels(0, 200), "100111");
        c64.poke({{0xd016, 0}, {0xd011, 0x13}});
        c64.run(1);
        QCOMPARE(c64.pixels(6, 4, 2) + c64.pixels(310, 195, 2) + c64.pixels(7, 3) + c64.pixels(7, 196), "100111");
    }

    void drawsSprites_data() {
        QTest::addColumn<C64Rig::Pokes>("pokes");
        QTest::addColumn<QPoint>("place");
        QTest::addColumn<QString>("pixels");
        using Pokes = C64Rig::Pokes;
        QTest::newRow("plain") << Pokes{} << QPoint() << "00077077";
        QTest::newRow("one row high") << Pokes{} << QPoint(0, 1) << "00000000";
        QTest::newRow("tall") << Pokes{{0xd017, 1}} << QPoint(0, 1) << "00077077";
        QTest::newRow("wide") << Pokes{{0xd01d, 1}} << QPoint() << "0000007777007777";
        QTest::newRow("multicolour") << Pokes{{0xd01c, 1}} << QPoint() << "00227733";
        QTest::newRow("the last row and column") << Pokes{{0x303e, 1}} << QPoint(22, 20) << "070";
        QTest::newRow("the ninth bit") << Pokes{{0xd010, 1}} << QPoint(256, 0) << "00077077";
        QTest::newRow("under the border") << Pokes{{0xd000, 20}} << QPoint(-4, 0) << "11117077";
        QTest::newRow("over text") << Pokes{{0x2008, 0x0f}} << QPoint() << "00077577";
        QTest::newRow("behind text") << Pokes{{0x2008, 0x0f}, {0xd01b, 1}} << QPoint() << "00075555";
        QTest::newRow("over a higher number")
            << Pokes{{0xd015, 3}, {0xd002, 23}, {0xd003, 50}, {0xd028, 4}} << QPoint() << "00477477";
        QTest::newRow("behind text, it still hides a higher number")
            << Pokes{{0xd015, 3}, {0xd002, 24}, {0xd003, 50}, {0x2008, 0x0f}, {0xd01b, 1}} << QPoint() << "00075555";
    }

    void drawsSprites() {
        QFETCH(C64Rig::Pokes, pokes);
        QFETCH(QPoint, place);
        QFETCH(QString, pixels);
        C64Rig c64;
        showCharacter(c64, 0);
        showSprite(c64);
        c64.poke(pokes);
        c64.run(1);
        QCOMPARE(c64.pixels(place.x(), place.y(), pixels.size()), pixels);
    }

    void findsCollisionsWithoutDrawing_data() {
        QTest::addColumn<C64Rig::Pokes>("pokes");
        QTest::addColumn<int>("betweenSprites");
        QTest::addColumn<int>("withGraphics");
        using Pokes = C64Rig::Pokes;
        QTest::newRow("one pixel in common") << Pokes{{0xd015, 3}, {0xd002, 28}, {0xd003, 50}} << 3 << 0;
        QTest::newRow("side by side") << Pokes{{0xd015, 3}, {0xd002, 29}, {0xd003, 50}} << 0 << 0;
        QTest::newRow("under the border") << Pokes{{0xd015, 3}, {0xd000, 0}, {0xd002, 0}, {0xd003, 50}} << 3 << 0;
        QTest::newRow("text") << Pokes{{0x2008, 0b00000001}} << 0 << 1;
        QTest::newRow("text in its gaps") << Pokes{{0x2008, 0b11100100}} << 0 << 0;
        QTest::newRow("multicolour 01 is background")
            << Pokes{{0x2008, 0b01010101}, {0xd016, 0x18}, {0xd800, 9}} << 0 << 0;
    }

    void findsCollisionsWithoutDrawing() {
        QFETCH(C64Rig::Pokes, pokes);
        C64Rig c64;
        showCharacter(c64, 0);
        showSprite(c64);
        c64.poke(pokes);
        c64.run(1, {.picture = false});
        QTEST(int{c64->peek(0xd01e)}, "betweenSprites");
        QTEST(int{c64->peek(0xd01f)}, "withGraphics");
    }

    void takesCyclesFromTheCpu_data() {
        QTest::addColumn<int>("control");
        QTest::addColumn<int>("sprites");
        QTest::addColumn<int>("stolen");
        QTest::newRow("blanked") << 0x0b << 0 << 0;
        QTest::newRow("bad lines") << 0x1b << 0 << 25 * (3 + 40);
        QTest::newRow("one sprite") << 0x0b << 0x01 << 21 * (3 + 2);
        QTest::newRow("two sprites, one apart") << 0x0b << 0x05 << 21 * (3 + 6);
        QTest::newRow("everything") << 0x1b << 0xff << 25 * (3 + 40) + 21 * (3 + 16);
    }

    void takesCyclesFromTheCpu() {
        QFETCH(int, control);
        QFETCH(int, sprites);
        QFETCH(int, stolen);
        static const Program counter =
            test::assembleForC64("sei / ldx #0 / ldy #0 / loop: inx / bne loop / iny / bne loop");
        constexpr int frames = 10;
        C64Rig c64(counter);
        c64.poke({{0xd011, control}, {0xd015, sprites}});
        for (int sprite = 0; sprite < 8; ++sprite)
            c64->poke(0xd001 + 2 * sprite, 250);
        c64.run(frames);
        const int counted = 6 + static_cast<int>(c64.cpu("Y") * (256 * 5 + 4) + c64.cpu("X") * 5);
        QVERIFY2(std::abs(counted - frames * (63 * 312 - stolen)) < 8, qPrintable(QString::number(counted)));
    }

    /// The handler changes the background at line 100, and opens the bottom border from line 249.
    void interruptsAtARasterLine() {
        C64Rig c64(test::assembleForC64(R"(
            sei / lda #$7f / sta $dc0d / lda $dc0d / lda #$35 / sta 1
            lda #<handler / sta $fffe / lda #>handler / sta $ffff
            lda #1 / sta $d020 / sta $d01a / lda #$1b / sta $d011 / lda #100 / sta $d012 / asl $d019 / cli / jmp *
            handler: ldx $d012 / lda #2 / sta $d021 / inc $fb / asl $d019
            lda #249 / : cmp $d012 / bne :- / lda #$13 / sta $d011
            : lda $d012 / bne :- / lda #$1b / sta $d011 / lda #0 / sta $d021 / rti)"));
        c64->poke(0xfb, 0);
        c64.run(3);
        QCOMPARE(c64->peek(0xfb), 3);
        QCOMPARE(c64.cpu("X"), 100U);
        QCOMPARE(c64.pixels(319, 99 - 51) + c64.pixels(319, 100 - 51) + c64.pixels(0, 202) + c64.pixels(-1, 202),
                 "0221");
    }
};

AULA8_SUITE(C64VideoTest)
#include "c64_video_test.moc"
