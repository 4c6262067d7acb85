#include "tests/emulator/cpc/cpc_rig.h"
#include "tests/support/suite.h"

using namespace aula8;
using namespace std::string_view_literals;
using test::CpcRig;

/// Expected values are from the firmware guide.
class CpcFirmwareTest : public QObject {
    Q_OBJECT

    enum Entry {
        KmReadChar = 0xBB09,
        KmSetExpand = 0xBB0F,
        KmTestKey = 0xBB1E,
        KmGetJoystick = 0xBB24,
        TxtOutput = 0xBB5A,
        TxtRdChar = 0xBB60,
        TxtGetCursor = 0xBB78,
        TxtSetMTable = 0xBBAB,
        GraMove = 0xBBC0,
        GraSetOrigin = 0xBBC9,
        GraWinWidth = 0xBBCF,
        GraTest = 0xBBF0,
        GraLine = 0xBBF6,
        ScrGetLocation = 0xBC0B,
        ScrSetBorder = 0xBC38,
        SoundQueue = 0xBCAA,
        SoundCheck = 0xBCAD,
        SoundAmplEnvelope = 0xBCBC,
        KlNewFrameFly = 0xBCD7,
        KlNewFastTicker = 0xBCE0,
        KlAddTicker = 0xBCE9,
        KlInitEvent = 0xBCEF,
        KlEvent = 0xBCF2,
        KlNextSync = 0xBCFB,
        KlDoneSync = 0xBD01,
        KlTimePlease = 0xBD0D,
        GraFill = 0xBD52,
    };

    static bool carry(const z80::Registers& cpu) { return (cpu.f & z80::C) != 0; }

    /// All that the keys have typed after some frames down.
    static QByteArray type(CpcRig& rig, const KeySet& keys, int frames = 2) {
        QByteArray typed;
        for (int frame = 0; frame < frames + 3; ++frame) {
            rig->setKeys(frame < frames ? keys : KeySet());
            rig.run(1, {.picture = false});
            for (z80::Registers cpu = rig.call(KmReadChar); carry(cpu); cpu = rig.call(KmReadChar))
                typed += static_cast<char>(cpu.a);
        }
        return typed;
    }

    static KeySet keysNamed(std::initializer_list<const char*> names) {
        KeySet keys;
        for (const char* name : names)
            keys.set(cpc::cpc6128().description.findKey(name).value_or(127));
        return keys;
    }

    static QByteArray textAt(CpcRig& rig, char column, char row, int length) {
        QByteArray text;
        for (; text.size() < length; ++column) {
            rig.print(std::string{31, column, row});
            text += static_cast<char>(rig.call(TxtRdChar).a);
        }
        return text;
    }

private slots:
    void aProgramStartsAsRunLeavesIt() {
        CpcRig rig;
        const z80::Registers cpu = rig.board().cpu;
        QVERIFY(cpu.iff1 && cpu.interruptMode == 1 && cpu.sp == 0xBFFA && cpu.otherBc == 0x7F8D);
        QCOMPARE(rig.memory(0xC000, 0x4000), Bytes(0x4000));
        const int before = rig.call(KlTimePlease).hl();
        rig.run(51);
        QCOMPARE(rig.call(KlTimePlease).hl() - before, 306);
    }

    void everyChordTypesItsCharacter() {
        const QString spanish = "´¨£____ºª€__¬¿¡áéíóúüñçÁÉÍÓÚÜÑÇ"; // From 0xA1, with gaps for those that no key gives.
        QMap<QString, int> expected{{"enter", 13}, {"backspace", 127}, {"up", 0xF0}, {"f1", '1'}};
        for (int code = ' '; code <= '~'; ++code)
            expected[QChar(code)] = code;
        for (int index = 0; index < spanish.size(); ++index)
            expected[spanish[index]] = 0xA1 + index;
        expected["·"] = 0xA7;
        expected["_"] = '_';

        CpcRig rig;
        for (const Chord& chord : rig->description().chords)
            if (const QString typed = QString::fromStdString(chord.typed); expected.contains(typed))
                QCOMPARE(type(rig, chord.keys), QByteArray(1, static_cast<char>(expected.take(typed))));
        QCOMPARE(expected.keys(), QStringList());
    }

    void keysRepeatLockAndExpand() {
        CpcRig rig;
        QCOMPARE(type(rig, keysNamed({"a"}), 28), "a");
        QCOMPARE(type(rig, keysNamed({"a"}), 40).size(), 1 + 6); // At scans 30, 32... 40
        type(rig, keysNamed({"caps-lock"}));
        QCOMPARE(type(rig, keysNamed({"a", "1"})), "1A");
        rig.put(0x8000, {'h', 'o', 'l', 'a'});
        QVERIFY(carry(rig.call(KmSetExpand, {.bc = 0x8104, .hl = 0x8000})));
        QCOMPARE(type(rig, keysNamed({"f1", "f2"})), "hola2");

        rig->setKeys(keysNamed({"joy-left", "joy-fire", "space"}));
        rig.run(2);
        QCOMPARE(rig.call(KmGetJoystick).a, 0x14);
        QCOMPARE(rig.call(KmTestKey, {.a = 47}).f & z80::Z, 0);
    }

    void textWrapsAndRolls() {
        CpcRig rig;
        rig.print("\x1F\x27\x19"
                  "ABCD");
        QCOMPARE(rig.call(TxtGetCursor).hl(), 0x0319);
        QCOMPARE(rig.call(ScrGetLocation).hl(), 80);
        QCOMPARE(textAt(rig, 39, 24, 2) + textAt(rig, 1, 25, 3), "ABCD ");

        rig.print("\x04\x00\x1A\x02\x04\x01\x02"
                  "abcdefg"sv); // A window of 3 x 2, which rolls by copying.
        QCOMPARE(textAt(rig, 1, 1, 3) + textAt(rig, 1, 2, 3), "defg  ");
        QCOMPARE(rig.call(ScrGetLocation).hl(), 0);
    }

    void aUserCharacterTakesPenAndPaper() {
        CpcRig rig;
        rig.call(TxtSetMTable, {.de = 255, .hl = 0x8000});
        rig.print("\x19\xFF\xC1\0\0\0\0\0\0\0\x0F\x03\x0E\x02\xFF"sv);
        QCOMPARE(rig.memory(0xC000, 3), (Bytes{0xCF, 0x1F, 0}));
        const z80::Registers cpu = rig.call(TxtOutput, {'x', 0x1122, 0x3344, 0x5566});
        QVERIFY(cpu.a == 'x' && cpu.bc() == 0x1122 && cpu.de() == 0x3344 && cpu.hl() == 0x5566);
    }

    void linesAreClippedAndAreasFilled() {
        CpcRig rig;
        const auto inkAt = [&](int x, int y) { return rig.call(GraTest, {.de = x, .hl = y}).a; };
        rig.call(GraWinWidth, {.de = 104, .hl = 639});
        rig.call(GraSetOrigin, {.de = 100, .hl = 100});
        rig.call(GraMove, {.de = -300, .hl = -300});
        rig.call(GraLine, {.de = 400, .hl = 400});
        rig.call(GraMove, {.de = 50, .hl = 60});
        QVERIFY(carry(rig.call(GraFill, {.a = 2, .de = 200, .hl = 0x8000})));
        rig.call(GraWinWidth, {.de = 0, .hl = 639});
        QCOMPARE((QList{inkAt(0, 0), inkAt(200, 200), inkAt(200, 202), inkAt(202, 200), inkAt(4, 298), inkAt(2, 298)}),
                 (QList<std::uint8_t>{0, 1, 2, 0, 2, 0}));
    }

    void inksFlashEveryTenFrames() {
        CpcRig rig;
        rig.call(ScrSetBorder, {.bc = 6 << 8 | 18});
        rig.run(2);
        QList<int> colours;
        for (int frame = 0; frame < 30; ++frame) {
            rig.run(1);
            colours << rig.pixel(-1, 0);
        }
        for (int frame = 0; frame < 20; ++frame)
            QCOMPARE(colours[frame] + colours[frame + 10], 6 + 18);
    }

    void soundsQueueAndFollowTheirEnvelope() {
        CpcRig rig;
        rig.put(0x8000, {1, 3, 4, 10, 1, 1, 0, 200, 0, 0, 2, 0, 0}); // Three steps of +4, and a sound at volume 2.
        rig.call(SoundAmplEnvelope, {.a = 1, .hl = 0x8000});
        for (int sound = 0; sound < 6; ++sound)
            QCOMPARE(carry(rig.call(SoundQueue, {.hl = 0x8004})), sound < 5);
        QCOMPARE(rig.call(SoundCheck, {.a = 1}).a, 0x80);
        rig.run(2);
        for (const int volume : {6, 10, 14, 6}) {
            QCOMPARE(rig.board().ay.registers()[8], volume);
            rig.run(5);
        }
        rig.run(60);
        QCOMPARE(rig.board().ay.registers()[8], 0);
        QCOMPARE(rig.call(SoundCheck, {.a = 1}).a, 4);
    }

    void timersKickTheirEvents() {
        CpcRig rig;
        for (const std::uint8_t counter : {0, 1, 2})
            rig.put(0x8000 + 8 * counter, {0x21, counter, 0x90, 0x34, 0xC9}); // LD HL,counter; INC (HL); RET
        rig.call(KlNewFrameFly, {.bc = 0x81FF, .de = 0x8000, .hl = 0x8100});
        rig.call(KlNewFastTicker, {.bc = 0xC1FF, .de = 0x8008, .hl = 0x8110});
        rig.call(KlInitEvent, {.bc = 0x80FF, .de = 0x8010, .hl = 0x8126});
        rig.call(KlAddTicker, {.bc = 5, .de = 1, .hl = 0x8120});
        rig.run(1);
        rig.put(0x9000, {0, 0, 0});
        rig.run(20);
        QCOMPARE(rig.memory(0x9000, 3), (Bytes{20, 120, 4}));
    }

    void synchronousEventsWaitInOrderOfPriority() {
        CpcRig rig;
        rig.call(KlInitEvent, {.bc = 0x0300, .hl = 0x8000});
        rig.call(KlInitEvent, {.bc = 0x0900, .hl = 0x8010});
        for (const int event : {0x8000, 0x8000, 0x8010})
            rig.call(KlEvent, {.hl = event});
        QList<int> served;
        for (z80::Registers cpu = rig.call(KlNextSync); carry(cpu); cpu = rig.call(KlNextSync)) {
            served << cpu.hl();
            rig.call(KlDoneSync, {.a = cpu.a, .hl = cpu.hl()});
        }
        QCOMPARE(served, (QList{0x8010, 0x8000, 0x8000}));
    }
};

AULA8_SUITE(CpcFirmwareTest)
#include "cpc_firmware_test.moc"
