#include "emulator/chips/ay/ay.h"
#include "emulator/core/key_script.h"
#include "emulator/core/state.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace aula8;

namespace {

MachineDescription threeKeyMachine() {
    MachineDescription machine;
    machine.title = "Toy";
    machine.keys = {{"q", "Q"}, {"space", "SPACE"}, {"joy-up", "UP"}};
    return machine;
}

struct PaddedPart {
    bool flag;
    std::int64_t number;

    void serialize(auto& archive) { archive(flag, number); }
    bool operator==(const PaddedPart&) const = default;
};

/// An AY with a sample for each tick.
struct AyBench {
    Ay ay{1};
    SoundBuffer sound{1};

    AyBench(std::initializer_list<std::pair<int, int>> writes) {
        sound.beginFrame(true);
        for (const auto& [number, value] : writes) {
            ay.select(number);
            ay.write(value, 0, sound);
        }
    }

    /// The chip's output at each tick, with the buffer's high-pass filter undone.
    std::vector<int> levels(int ticks) {
        ay.endFrame(ticks, sound);
        sound.endFrame(ticks);
        std::vector<int> result;
        int previous = 0;
        int level = 0;
        for (const int sample : sound.samples()) {
            const int step = sample - previous + previous / 512;
            level += std::abs(step) > 5 ? step : 0;
            result.push_back(level);
            previous = sample;
        }
        return result;
    }
};

constexpr int loudestAyLevel = 7000;

} // namespace

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyListHoldsKeysOverItsFrames() {
        const KeyScript script = KeyScript::parse("150-900:q, 200:SPACE,10 - 50:joy-up,", threeKeyMachine());
        for (const auto& [frame, keys] :
             {std::pair{9, 0}, {10, 4}, {50, 4}, {51, 0}, {199, 1}, {200, 3}, {201, 1}, {900, 1}, {901, 0}})
            QCOMPARE(script.at(frame).to_ulong(), keys);
        QCOMPARE(script.toText(threeKeyMachine()), "10-50:joy-up,150-900:q,200:space");
    }

    void aBadKeyListNamesTheCause() {
        for (const auto& [text, cause] : {std::pair{"q", "cannot be read"},
                                          {"1-:q", "cannot be read"},
                                          {"-1:q", "cannot be read"},
                                          {"99999999999:q", "cannot be read"},
                                          {"9-3:q", "ends before"},
                                          {"1:w", "no key"}}) {
            try {
                KeyScript::parse(text, threeKeyMachine());
                QFAIL(text);
            } catch (const EmulatorError& error) {
                QVERIFY2(QString(error.what()).contains(cause), text);
            }
        }
    }

    void overlappingHoldsSurviveAsText() {
        VERIFY_PROPERTY([](const std::vector<std::array<std::uint8_t, 3>>& holds) {
            KeyScript script;
            std::vector<KeySet> expected(300);
            for (const auto& [key, first, length] : holds) {
                script.hold(key % 3, first, first + length % 16);
                for (int frame = first; frame <= first + length % 16; ++frame)
                    expected[frame].set(key % 3);
            }
            const KeyScript again = KeyScript::parse(script.toText(threeKeyMachine()), threeKeyMachine());
            for (int frame = 0; frame < std::ssize(expected); ++frame)
                RC_ASSERT(script.at(frame) == expected[frame] && again.at(frame) == expected[frame]);
        });
    }

    void aStateLeavesPaddingOutAndComesBack() {
        VERIFY_PROPERTY([](bool flag, std::int64_t number, std::uint16_t word) {
            const std::array<PaddedPart, 2> parts = {{{flag, number}, {!flag, ~number}}};
            const Bytes state = packState(parts, word);
            RC_ASSERT(state.size() == 2 * 9U + 2);
            std::array<PaddedPart, 2> restored{};
            std::uint16_t restoredWord = 0;
            unpackState(state, restored, restoredWord);
            RC_ASSERT(restored == parts && restoredWord == word);
        });
    }

    void aStateOfTheWrongSizeChangesNothing() {
        std::uint32_t number = 7;
        QVERIFY_THROWS_EXCEPTION(EmulatorError, unpackState(Bytes(3), number));
        QVERIFY_THROWS_EXCEPTION(EmulatorError, unpackState(Bytes(5), number));
        QCOMPARE(number, 7U);
    }

    void aSampleIsTheMeanLevelAndAnOffsetFades() {
        SoundBuffer sound(8);
        sound.beginFrame(true);
        sound.addStep(14, 1024);
        sound.addStep(8 * 5000 + 4, -1024);
        sound.endFrame(8 * 5000 + 2);
        QCOMPARE(sound.samples().size(), 5000U);
        QCOMPARE(sound.samples()[0], 0);
        QCOMPARE(sound.samples()[1], 1024 / 4);
        QVERIFY(sound.samples()[2] > 1020);
        QCOMPARE(sound.samples().back(), 0);

        sound.endFrame(6);
        QCOMPARE(sound.samples().size(), 1U);
        QVERIFY(std::abs(sound.samples()[0] + 1024 / 2) <= 1);
    }

    // The data sheet: a tone lasts 16 clocks for each unit of its period, which is 2 ticks.
    void ayToneHasThePeriodOfItsRegisters() {
        const std::vector<int> levels = AyBench({{2, 0x2C}, {3, 0xF1}, {7, 0x3D}, {9, 15}}).levels(2000);
        for (int tick = 0; tick < 2000; ++tick)
            QCOMPARE(levels[tick] > loudestAyLevel / 2, tick / 300 % 2 == 1);
    }

    void ayNoiseFollowsItsShiftRegister() {
        const std::vector<int> levels = AyBench({{6, 3}, {7, 0x37}, {8, 15}}).levels(6 * 300);
        std::uint32_t bits = 1;
        for (int step = 0; step < 300; ++step, bits = bits >> 1 | ((bits ^ bits >> 3) & 1) << 16)
            QCOMPARE(levels[6 * step] > loudestAyLevel / 2, (bits & 1) == 1);
    }

    // The data sheet's drawings, four ramps of each: falling, rising, low and high.
    void ayEnvelopesHaveTheirShapes() {
        const QStringList drawings = {"f___", "f___", "f___", "f___", "r___", "r___", "r___", "r___",
                                      "ffff", "f___", "frfr", "f^^^", "rrrr", "r^^^", "rfrf", "r___"};
        for (int shape = 0; shape < 16; ++shape) {
            const std::vector<int> levels = AyBench({{7, 0x3F}, {8, 16}, {11, 2}, {13, shape}}).levels(4 * 64);
            QString drawing;
            for (int ramp = 0; ramp < 4; ++ramp) {
                const bool startsHigh = levels[64 * ramp + 3] > loudestAyLevel * 0.9;
                const bool endsHigh = levels[64 * ramp + 60] > loudestAyLevel * 0.9;
                drawing += startsHigh ? (endsHigh ? '^' : 'f') : (endsHigh ? 'r' : '_');
            }
            QCOMPARE(drawing, drawings[shape]);
        }
    }

    void ayRegistersReadBackTheBitsThatTheyHave() {
        AyBench bench({{1, 0xFF}});
        QCOMPARE(bench.ay.read(), 0x0F);
        bench.ay.select(Ay::portRegister);
        QCOMPARE(bench.ay.read(0x5A), 0x5A);
        bench.ay.select(16);
        QCOMPARE(bench.ay.read(), 0xFF);
    }

    void ayStateIsTheSameHeardOrNot() {
        VERIFY_PROPERTY([](const std::vector<std::array<std::uint8_t, 3>>& writes) {
            const auto stateAfter = [&](bool heard) {
                Ay ay(16);
                SoundBuffer sound(64);
                sound.beginFrame(heard);
                int clock = 0;
                for (const auto& [number, value, wait] : writes) {
                    ay.select(number % 16);
                    ay.write(value, clock += 9 * wait, sound);
                }
                ay.endFrame(clock + 70000, sound);
                return packState(ay);
            };
            RC_ASSERT(stateAfter(true) == stateAfter(false));
        });
    }
};

AULA8_SUITE(CoreTest)
#include "core_test.moc"
