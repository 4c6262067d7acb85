#include "tests/emulator/cpc/cpc_rig.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace aula8;
using test::CpcRig;

namespace {

// clang-format off
/// The microseconds ("NOPs") of each opcode in the published tables, with every flag clear and B = 2. 0 is a prefix.
constexpr std::array<int, 256> cpcMainTimes = {
    1,3,2,2,1,1,2,1,1,3,2,2,1,1,2,1, 4,3,2,2,1,1,2,1,3,3,2,2,1,1,2,1,
    3,3,5,2,1,1,2,1,2,3,5,2,1,1,2,1, 3,3,4,2,3,3,3,1,2,3,4,2,1,1,2,1,
    1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1, 1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,
    1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1, 2,2,2,2,2,2,1,2,1,1,1,1,1,1,2,1,
    1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1, 1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,
    1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1, 1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,
    4,3,3,3,5,4,2,4,2,3,3,0,3,5,2,4, 4,3,3,3,5,4,2,4,2,1,3,3,3,0,2,4,
    4,3,3,6,5,4,2,4,2,1,3,1,3,0,2,4, 4,3,3,1,5,4,2,4,2,2,3,1,3,0,2,4};

const std::vector<std::pair<const char*, int>> cpcPrefixedTimes = {
    {"cb00", 2}, {"cb06", 4}, {"cb40", 2}, {"cb46", 3}, {"cb86", 4}, {"cbc6", 4},
    {"ed40", 4}, {"ed41", 4}, {"ed42", 4}, {"ed4a", 4}, {"ed43", 6}, {"ed4b", 6}, {"ed44", 2}, {"ed45", 4},
    {"ed4d", 4}, {"ed56", 2}, {"ed47", 3}, {"ed4f", 3}, {"ed57", 3}, {"ed5f", 3}, {"ed67", 5}, {"ed6f", 5},
    {"eda0", 5}, {"eda1", 4}, {"eda2", 5}, {"eda3", 5}, {"edb0", 6}, {"edb1", 6}, {"edb2", 6}, {"edb3", 6},
    {"dd09", 4}, {"dd21", 4}, {"dd22", 6}, {"dd2a", 6}, {"dd23", 3}, {"dd24", 2}, {"dd26", 3}, {"dd34", 6},
    {"dd36", 6}, {"dd46", 5}, {"dd70", 5}, {"dd86", 5}, {"dde1", 4}, {"dde3", 7}, {"dde5", 5}, {"dde9", 2},
    {"ddf9", 3}, {"ddcb0006", 7}, {"ddcb0046", 6}, {"ddcb00c6", 7}};
// clang-format on

/// Takes the interrupts from the firmware, and then waits for the one in the vertical sync.
const QString cpcTakeOver = "di / ld hl,#0xC9FB / ld (0x38),hl / ei / sync: halt / ld b,#0xF5 / in a,(c) / rra / "
                            "jr nc,sync / ";

QString cpcOut(int port, int value) {
    return QString("ld bc,#%1 / out (c),c / ").arg(port << 8 | value);
}

QString cpcSetCrtc(int number, int value) {
    return cpcOut(0xBC, number) + cpcOut(0xBD, value);
}

/// A loop that writes to the screen and to every chip, reads ports into the screen, and waits.
Bytes randomCpcProgram() {
    const auto between = [](int low, int high) {
        return static_cast<std::uint8_t>(*rc::gen::resize(100, rc::gen::inRange(low, high + 1)));
    };
    Bytes code = {0xF3, 0x21, 0xFB, 0xC9, 0x22, 0x38, 0x00, 0x31, 0x00, 0xB0, 0x21, 0x00, 0xC0, 0xFB};
    const std::size_t loop = CpcRig::origin + code.size();
    const auto add = [&](const Bytes& more) { code.insert(code.end(), more.begin(), more.end()); };
    const auto out = [&](std::uint8_t port, std::uint8_t value) { add({0x01, value, port, 0xED, 0x49}); };
    const bool anyTiming = *rc::gen::arbitrary<bool>();
    for (int step = between(5, 40); step > 0; --step) {
        switch (between(0, 7)) {
        case 0: // Any ink, colour, mode, ROM and interrupt delay.
            out(0x7F, between(0, 0xBF));
            break;
        case 1:
            out(0xBC, anyTiming ? between(0, 13) : between(12, 13));
            out(0xBD, between(0, *rc::gen::element(15, 70, 255)));
            break;
        case 2: // A register of the sound chip.
            out(0xF4, between(0, 13));
            out(0xF6, 0xC0);
            out(0xF6, 0);
            out(0xF4, between(0, 255));
            out(0xF6, 0x80);
            out(0xF6, 0);
            break;
        case 3: // HALT, DI for a while, or the second 64K at the top.
            add(*rc::gen::element(Bytes{0x76}, Bytes{0xF3, 0x10, 0xFE, 0xFB}));
            out(0x7F, between(0xC0, 0xC1));
            break;
        case 4: // LD B,&F5; IN A,(C); LD (HL),A
            add({0x06, 0xF5, 0xED, 0x78, 0x77});
            break;
        default: // LD DE,step; LD B,count; then LD A,R; LD (HL),A; ADD HL,DE, kept within the screen.
            add({0x11, between(0, 255), between(0, 8), 0x06, between(1, 255)});
            add({0xED, 0x5F, 0x77, 0x19, 0xCB, 0xFC, 0xCB, 0xF4, 0x10, 0xF6});
        }
    }
    add({0xC3, static_cast<std::uint8_t>(loop), static_cast<std::uint8_t>(loop >> 8)});
    return code;
}

} // namespace

class CpcHardwareTest : public QObject {
    Q_OBJECT

private slots:
    void instructionsTakeThePublishedTimes() {
        CpcRig rig;
        const Bytes start = rig->saveState();
        const auto timeOf = [&](const QByteArray& code) {
            rig->restoreState(start);
            rig.put(CpcRig::origin, {0, 0, 0, 0});
            rig.put(CpcRig::origin, {code.begin(), code.end()});
            z80::Registers& cpu = rig.board().cpu;
            cpu.iff1 = false;
            cpu.setAf(0xFF00);
            cpu.setBc(0x0202);
            cpu.setHl(0x8000);
            rig.board().run({}, 1);
            return rig.board().video.time();
        };
        for (int opcode = 0; opcode < 256; ++opcode)
            if (cpcMainTimes[opcode] != 0)
                QVERIFY2(timeOf(QByteArray(1, static_cast<char>(opcode))) == cpcMainTimes[opcode],
                         qPrintable(QString::number(opcode, 16)));
        for (const auto& [code, time] : cpcPrefixedTimes)
            QVERIFY2(timeOf(QByteArray::fromHex(code)) == time, code);
    }

    void aFrameHas19968MicrosecondsAndSixInterrupts() {
        // The interrupt takes 5 microseconds, and its routine (INC E, EI, RET) 5, and the loop 5.
        CpcRig rig = CpcRig::running("di / ld hl,#0xFB1C / ld (0x38),hl / ld a,#0xC9 / ld (0x3A),a / ei / "
                                     "loop: inc hl / jp loop");
        rig.run(2);
        const z80::Registers before = rig.board().cpu;
        rig.run(10);
        QCOMPARE(static_cast<std::uint8_t>(rig.board().cpu.e - before.e), 60);
        // An interrupt that follows INC HL takes a microsecond less.
        const int spent = 5 * static_cast<std::uint16_t>(rig.board().cpu.hl() - before.hl()) + 60 * (5 + 5);
        QVERIFY2(spent >= 199'680 - 5 && spent <= 199'680 + 65, qPrintable(QString::number(spent)));
    }

    void eachModeHasItsPixels_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<QList<int>>("colours");
        // 0x9C holds pens 3 and 6 in mode 0, and 3, 2, 0, 1 in mode 1. They start as colours 1, 24, 20, 6, 26, 0, 2.
        QTest::newRow("0") << 0 << QList{6, 6, 6, 6, 2, 2, 2, 2};
        QTest::newRow("1") << 1 << QList{6, 6, 20, 20, 1, 1, 24, 24};
        QTest::newRow("2") << 2 << QList{24, 1, 1, 24, 24, 24, 1, 1};
    }

    void eachModeHasItsPixels() {
        QFETCH(int, mode);
        CpcRig rig = CpcRig::running(cpcTakeOver + cpcOut(0x7F, 0x8C | mode) + "jr .");
        rig.put(0xC000 + 3 * 2048 + 2 * 80 + 5, {0x9C});
        rig.run(3);
        QList<int> colours;
        for (int x = 40; x < 48; ++x)
            colours << rig.pixel(x, 19);
        QTEST(colours, "colours");
    }

    void theStartAddressScrollsTheScreen() {
        CpcRig rig = CpcRig::running(cpcTakeOver + cpcSetCrtc(12, 0x23) + cpcSetCrtc(13, 0xFF) + "jr .");
        rig.put(0x87FE, {0xF0});
        rig.put(0x8000, {0x0F}); // The address wraps round within its 2K.
        rig.run(3);
        QCOMPARE(rig.pixel(0, 0), 24);
        QCOMPARE(rig.pixel(16, 0), 20);
    }

    void changesInMidFrameShowWhereTheBeamIs() {
        // The third interrupt after the sync's comes at the end of line 2 + 3 x 52 - 72 = 86, counting from 1.
        CpcRig rig = CpcRig::running(cpcTakeOver + cpcOut(0x7F, 0x10) + cpcOut(0x7F, 0x54) + cpcOut(0x7F, 0x8D) +
                                     "halt / halt / halt / " + cpcOut(0x7F, 0x4B) + cpcOut(0x7F, 0x8E) + "jr sync");
        rig.put(0xC000, Bytes(0x4000, 0x0F));
        rig.run(3);
        QCOMPARE(rig.pixel(700, 85), 0);
        QCOMPARE(rig.pixel(700, 86), 26);
        // The mode waits for the next horizontal sync.
        QCOMPARE(rig.pixel(632, 86), 20);
        QCOMPARE(rig.pixel(632, 87), 1);
    }

    void aByteWrittenBehindTheBeamShowsOnlyInTheNextFrame() {
        CpcRig rig = CpcRig::running(cpcTakeOver + "halt / halt / halt / ld a,#0xF0 / ld (0xC000),a / "
                                                   "ld (0xC000 + 24 * 80),a / jr .");
        rig.run(1);
        QCOMPARE(rig.pixel(0, 0), 1);
        QCOMPARE(rig.pixel(0, 192), 24);
        rig.run(1);
        QCOMPARE(rig.pixel(0, 0), 24);
    }

    void onlyThe6128HasASecondBank() {
        const QString source = "jp 0x8000 / .org 0x8000 / " + cpcOut(0x7F, 0xC7) + "ld a,#42 / ld (0x4100),a / " +
                               cpcOut(0x7F, 0xC1) + "di / jr .";
        CpcRig large = CpcRig::running(source);
        CpcRig small = CpcRig::running(source, cpc::cpc464());
        large.run(1);
        small.run(1);
        QCOMPARE(large->peek(0xC100), 42);
        QVERIFY(large->peek(0x4100) != 42);
        QCOMPARE(small->peek(0xC100), 0);
        QCOMPARE(small->peek(0x4100), 42);
    }

    void aToneHasItsPitch() {
        CpcRig rig;
        rig.put(0x8000, {1, 0, 0, 142, 0, 0, 15, 200, 0});
        rig.call(0xBCAA, {.hl = 0x8000});
        rig.run(5, {.sound = true});
        int rises = 0;
        bool high = false;
        for (int frame = 0; frame < 50; ++frame) {
            rig.run(1, {.sound = true});
            for (const std::int16_t sample : rig->sound())
                rises += static_cast<int>(!std::exchange(high, sample > 0) && sample > 0);
        }
        QVERIFY2(std::abs(rises - 440) <= 2, qPrintable(QString::number(rises))); // 62500 / 142
    }

    void faultsAreNamed() {
        const auto faultOf = [](const QString& source, const MachineModel& model = cpc::cpc6128()) {
            CpcRig rig = CpcRig::running(source, model);
            rig.run(2);
            return rig->fault().value_or(Fault{});
        };
        QCOMPARE(faultOf("jr .").message.pattern, "");
        QVERIFY(faultOf("ret").message.pattern.find("reset") != std::string::npos);
        QVERIFY(faultOf("di / halt").message.pattern.find("HALT") != std::string::npos);
        const Fault missing = faultOf("nop / call 0xBC77");
        QCOMPARE(missing.message.arguments.at(0), "CAS IN OPEN");
        QCOMPARE(missing.address, CpcRig::origin + 1);
        QCOMPARE(faultOf("call 0xBD52", cpc::cpc464()).message.arguments.at(0), "GRA FILL (6128)");
    }

    void lazyAndSteppedRunsAgree() {
        VERIFY_PROPERTY([] {
            const Bytes code = randomCpcProgram();
            CpcRig lazy(code);
            CpcRig stepped(code);
            CpcRig blind(code);
            const FrameOutputs everything{.picture = true, .sound = true};
            for (int frame = 0; frame < 4; ++frame) {
                lazy->runFrame(everything);
                blind->runFrame({.picture = false});
                while (!stepped.board().run(everything, 1)) {
                }
                RC_ASSERT(std::ranges::equal(lazy->saveState(), stepped->saveState()));
                RC_ASSERT(std::ranges::equal(lazy->saveState(), blind->saveState()));
                RC_ASSERT(std::ranges::equal(lazy->picture(), stepped->picture()));
                RC_ASSERT(std::ranges::equal(lazy->sound(), stepped->sound()));
            }
        });
    }

    void aSaveAtAnyCycleRunsOnToTheSameBytes() {
        VERIFY_PROPERTY([] {
            CpcRig first(randomCpcProgram());
            first.run(*rc::gen::inRange(0, 3));
            first.board().run({}, *rc::gen::resize(100, rc::gen::inRange(1, cpc::usualFrameTStates)));
            CpcRig second;
            second->restoreState(first->saveState());
            first.run(3);
            second.run(3);
            RC_ASSERT(std::ranges::equal(first->saveState(), second->saveState()));
            RC_ASSERT(std::ranges::equal(first->picture(), second->picture()));
        });
    }
};

AULA8_SUITE(CpcHardwareTest)
#include "cpc_hardware_test.moc"
