// Expected values are from the Programmer's Reference Guide and the data sheets of the 6526 and the 6581.
#include "tests/emulator/c64/c64_rig.h"
#include "tests/support/suite.h"

#include <QtTest>

#include <complex>
#include <set>

using namespace aula8;
using test::C64Rig;

class C64ChipsTest : public QObject {
    Q_OBJECT

    /// A second of voice 1 at 440 Hz and full volume, once it has settled.
    static std::vector<std::int16_t> tone(const C64Rig::Pokes& pokes) {
        C64Rig c64;
        constexpr int frequency = 440.0 * (1 << 24) / 985248;
        c64.poke({{0xd400, frequency & 255}, {0xd401, frequency >> 8}, {0xd403, 8}, {0xd406, 0xf0}, {0xd418, 15}});
        c64.poke(pokes);
        c64.run(10, {.picture = false, .sound = true});
        std::vector<std::int16_t> samples;
        const std::size_t second = c64->description().sampleRate;
        while (samples.size() < second) {
            c64.run(1, {.picture = false, .sound = true});
            samples.insert(samples.end(), c64->sound().begin(), c64->sound().end());
        }
        samples.resize(second);
        return samples;
    }

    static double amplitudeAt(const std::vector<std::int16_t>& second, int hertz) {
        std::complex<double> sum;
        for (std::size_t at = 0; at < second.size(); ++at)
            sum += std::polar(1.0, 2 * M_PI * hertz * at / second.size()) * double(second[at]);
        return 2 * std::abs(sum) / second.size();
    }

private slots:
    void theProcessorPortBanksMemory() {
        const RomSet& roms = test::c64Roms();
        const std::array<QString, 8> expected{"rrr", "rcr", "rck", "bck", "rrr", "rir", "rik", "bik"};
        C64Rig c64;
        c64.poke({{1, 0x30}, {0xa001, 0x55}, {0xd020, 0x55}, {0xe001, 0x55}});
        for (int lines = 0; lines < 8; ++lines) {
            c64->poke(1, 0x30 | lines);
            const auto seen = [&](int address, const char* rom, int offset, QChar letter) {
                const int value = c64->peek(address);
                return value == 0x55                   ? QChar('r')
                       : value == roms.at(rom)[offset] ? letter
                       : value == 0xf1                 ? QChar('i')
                                                       : QChar('?');
            };
            QCOMPARE(QString(seen(0xa001, "c64-basic", 1, 'b')) + seen(0xd020, "c64-chargen", 0x20, 'c') +
                         seen(0xe001, "c64-kernal", 1, 'k'),
                     expected[lines]);
        }
        c64->poke(0xe001, 0x66);
        QCOMPARE(c64->ram()[0xe001], 0x66);
    }

    void timersCountAndChain() {
        C64Rig c64;
        // Timer A underflows every 1,000 cycles, and B counts that.
        c64.poke({{0xdd04, 999 & 255}, {0xdd05, 999 >> 8}, {0xdd06, 255}, {0xdd07, 0}, {0xdd0f, 0x51}, {0xdd0e, 0x11}});
        c64.run(5);
        QCOMPARE(255 - c64->peek(0xdd06), 5 * 19656 / 1000);
        c64->poke(0xdd0e, 0x19);
        c64.run(5);
        QCOMPARE(255 - c64->peek(0xdd06), 5 * 19656 / 1000 + 1);
        QCOMPARE(c64->peek(0xdd0e) & 1, 0);
    }

    void theSecondCiaAndRestoreRaiseNmi() {
        C64Rig c64(test::assembleForC64(R"(
            sei / lda #$35 / sta 1 / lda #<handler / sta $fffa / lda #>handler / sta $fffb / ldx #0 / jmp *
            handler: inx / bit $dd0d / rti)"));
        c64.run(1);
        c64.press({"restore"});
        c64.run(3);
        QCOMPARE(c64.cpu("X"), 1U);
        c64.poke({{0xdd04, 999 & 255}, {0xdd05, 999 >> 8}, {0xdd0d, 0x81}, {0xdd0e, 0x11}});
        c64.run(2);
        QCOMPARE(c64.cpu("X"), 1U + 2 * 19656 / 1000);
    }

    void theClockPassesNoon() {
        C64Rig c64;
        c64.poke({{0xdd0e, 0x80}, {0xdd0b, 0x11}, {0xdd0a, 0x59}, {0xdd09, 0x59}, {0xdd08, 0}});
        c64.run(77, {.picture = false});
        QCOMPARE(Bytes({c64->peek(0xdd0b), c64->peek(0xdd0a), c64->peek(0xdd09), c64->peek(0xdd08)}),
                 Bytes({0x92, 0, 0, 5}));
    }

    void keysAndJoysticksPullTheirLines() {
        C64Rig c64;
        c64.press({"joy-up", "joy-fire", "joy1-right"});
        c64->poke(0xdc00, 0xff);
        QCOMPARE(c64->peek(0xdc00), 0b11101110);
        QCOMPARE(c64->peek(0xdc01), 0b11110111);
        c64.press({"space", "q", "a"});
        c64->poke(0xdc00, 0x7f);
        QCOMPARE(c64->peek(0xdc01), 0b10101111);
    }

    void eachTypedCharacterReachesTheKernal() {
        QMap<QString, int> petscii{{"£", 92},     {"^", 94},     {"_", 95},         {"ñ", 'N'},
                                   {"¿", '?'},    {"enter", 13}, {"backspace", 20}, {"up", 145},
                                   {"left", 157}, {"f1", 133},   {"f8", 140}};
        for (char code = ' '; code <= ']'; ++code)
            petscii[QString(code)] = code >= 'A' && code <= 'Z' ? code + 128 : code;
        for (char code = 'a'; code <= 'z'; ++code)
            petscii[QString(code)] = code - 32;

        C64Rig c64(test::assembleForC64("wait: jsr $ffe4 / beq wait / sta $c100 / jmp wait"));
        const auto& chords = c64->description().chords;
        for (const QString& typed : petscii.keys()) {
            const auto chord = std::ranges::find(chords, typed.toStdString(), &Chord::typed);
            QVERIFY2(chord != chords.end(), qPrintable(typed));
            for (const KeySet& keys : {chord->keys, KeySet()}) {
                c64->setKeys(keys);
                c64.run(3, {.picture = false});
            }
            // PETSCII has its capitals twice, and Open ROMs gives the lower codes.
            const int code = c64->peek(0xc100);
            QCOMPARE(typed + ' ' + QString::number(code >= 97 && code <= 122 ? code + 96 : code),
                     typed + ' ' + QString::number(petscii[typed]));
        }
    }

    void waveformsHaveTheirHarmonics_data() {
        QTest::addColumn<int>("control");
        QTest::addColumn<double>("second");
        QTest::addColumn<double>("third");
        QTest::newRow("triangle") << 0x11 << 0.0 << 1.0 / 9;
        QTest::newRow("sawtooth") << 0x21 << 1.0 / 2 << 1.0 / 3;
        QTest::newRow("square") << 0x41 << 0.0 << 1.0 / 3;
    }

    void waveformsHaveTheirHarmonics() {
        QFETCH(int, control);
        QFETCH(double, second);
        QFETCH(double, third);
        const auto samples = tone({{0xd404, control}});
        const double fundamental = amplitudeAt(samples, 440);
        QVERIFY(fundamental > 3000);
        QVERIFY(std::abs(amplitudeAt(samples, 880) / fundamental - second) < 0.02);
        QVERIFY(std::abs(amplitudeAt(samples, 1320) / fundamental - third) < 0.02);
    }

    /// With the cut-off near 1,760 Hz, two octaves past it are 24 dB down.
    void theFilterFallsTwelveDecibelsAnOctave() {
        const auto plain = tone({{0xd404, 0x21}});
        const auto gain = [&](int mode, int hertz) {
            return amplitudeAt(tone({{0xd404, 0x21}, {0xd416, 37}, {0xd417, 1}, {0xd418, mode | 15}}), hertz) /
                   amplitudeAt(plain, hertz);
        };
        QVERIFY(std::abs(gain(0x10, 440) - 1) < 0.05);
        QVERIFY(std::abs(gain(0x10, 7040) - 1.0 / 16) < 0.015);
        QVERIFY(std::abs(gain(0x40, 440) - 1.0 / 16) < 0.015);
    }

    void theEnvelopeKeepsItsTimes() {
        C64Rig c64;
        // An attack of 500 ms, a decay of 6 ms, half volume, and a release of 750 ms.
        c64.poke({{0xd413, 0xa0}, {0xd414, 0x89}, {0xd412, 1}});
        c64.run(10);
        QVERIFY(std::abs(c64->peek(0xd41c) - 255 * 200 / 500) <= 2);
        c64.run(20);
        QCOMPARE(c64->peek(0xd41c), 0x88);
        c64->poke(0xd412, 0);
        c64.run(25);
        QVERIFY(c64->peek(0xd41c) > 0);
        c64.run(13);
        QCOMPARE(c64->peek(0xd41c), 0);
    }

    void noiseGivesRandomNumbersWithNoSound() {
        C64Rig c64;
        c64.poke({{0xd40e, 0xff}, {0xd40f, 0xff}, {0xd412, 0x80}});
        std::set<int> values;
        for (int frame = 0; frame < 256; ++frame) {
            c64.run(1, {.picture = false});
            values.insert(c64->peek(0xd41b));
        }
        QVERIFY(values.size() > 140); // 256 fair draws give 162 different values, give or take 5.
    }
};

AULA8_SUITE(C64ChipsTest)
#include "c64_chips_test.moc"
