#include "tests/emulator/spectrum/spectrum_rig.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <random>

using namespace aula8;
using namespace aula8::test;
using zx::Variant;

namespace {

enum SpectrumColour { Black = 0, Blue = 1, Red = 2, White = 7 };

/// Runs the first instruction of the program from that T-state, and gives the time at which it ends.
int endOfInstruction(zx::Spectrum& machine, const Program& program, int time) {
    zx::Board& board = machine.board();
    for (std::size_t index = 0; index < program.bytes.size(); ++index)
        machine.poke(program.origin + index, program.bytes[index]);
    board.cpu.pc = program.origin;
    board.cpu.halted = false;
    board.latches.time = time;
    board.runUntil(time + 1);
    return board.latches.time;
}

/// Random code that keeps changing the screen, the border, the paging and the sound.
std::unique_ptr<zx::Spectrum> restlessSpectrum(unsigned seed, Variant variant) {
    static const std::vector<Bytes> phrases = {
        {0x26, 0x48},
        {0x26, 0x59},
        {0x26, 0xC4},
        {0x77},
        {0x34},
        {0x2C},
        {0x85},
        {0x07},
        {0x6F},
        {0x76},
        {0xED, 0x5F},                                                                         // LD A,R
        {0xD3, 0xFE},                                                                         // OUT (FE),A
        {0xDB, 0xFF},                                                                         // IN A,(FF)
        {0x47, 0x10, 0xFE},                                                                   // LD B,A; DJNZ $
        {0xE6, 0x1F, 0xF6, 0x10, 0x01, 0xFD, 0x7F, 0xED, 0x79},                               // Paging
        {0x4F, 0xE6, 0x0F, 0x57, 0x59, 0x01, 0xFD, 0xFF, 0xED, 0x51, 0x06, 0xBF, 0xED, 0x59}, // The AY
        {0x5F, 0x16, 0x40, 0x01, 0x40, 0x00, 0xE5, 0xED, 0xB0, 0xE1},                         // LDIR to the screen
    };
    std::mt19937 random(seed);
    const std::uint16_t origin = random() % 2 ? 0x6000 : 0x8000;
    Program program{origin, origin, {0x26, 0x40}};
    for (int count = 0; count < 1500; ++count) {
        const Bytes& phrase = phrases[random() % phrases.size()];
        if (phrase[0] != 0x76 || random() % 64 == 0)
            program.bytes.insert(program.bytes.end(), phrase.begin(), phrase.end());
    }
    program.bytes.insert(program.bytes.end(), {0xC3, 0x00, static_cast<std::uint8_t>(origin >> 8)});
    auto machine = makeSpectrum(variant);
    machine->start(program);
    return machine;
}

constexpr FrameOutputs pictureAndSound{.picture = true, .sound = true};

} // namespace

// The times are those of the comp.sys.sinclair FAQ's 48K and 128K references.
class SpectrumHardwareTest : public QObject {
    Q_OBJECT

private slots:
    void contendedMemoryHoldsTheCpu() {
        for (const auto& [variant, first, line] :
             {std::tuple{Variant::Spectrum48, 14335, 224}, {Variant::Spectrum128, 14361, 228}}) {
            const auto machine = makeSpectrum(variant);
            for (const auto& [offset, delay] : {std::pair{-1, 0},
                                                {0, 6},
                                                {1, 5},
                                                {5, 1},
                                                {6, 0},
                                                {7, 0},
                                                {8, 6},
                                                {120, 6},
                                                {128, 0},
                                                {191 * line, 6},
                                                {192 * line, 0}}) {
                QCOMPARE(endOfInstruction(*machine, {0x6000, 0, {0x00}}, first + offset), first + offset + delay + 4);
                QCOMPARE(endOfInstruction(*machine, {0x8000, 0, {0x00}}, first + offset), first + offset + 4);
            }
        }
    }

    void theFloatingBusShowsWhatTheUlaFetches() {
        const auto machine = makeSpectrum();
        for (const auto& [address, value] :
             {std::pair{0x4000, 1}, {0x5800, 2}, {0x4001, 3}, {0x5801, 4}, {0x4002, 5}, {0x4100, 6}})
            machine->poke(address, value);
        for (const auto& [time, value] : {std::pair{14337, 255},
                                          {14338, 1},
                                          {14339, 2},
                                          {14340, 3},
                                          {14341, 4},
                                          {14342, 255},
                                          {14345, 255},
                                          {14346, 5},
                                          {14338 + 128, 255},
                                          {14338 + 224, 6}}) {
            // IN A,(FF) reads in the last of its 11 T-states.
            machine->board().cpu.a = 0;
            endOfInstruction(*machine, {0x8000, 0, {0xDB, 0xFF}}, time - 10);
            QCOMPARE(machine->board().cpu.a, value);
        }
    }

    void theBorderChangesWhereTheBeamIs() {
        // Each colour lasts 11 + 7 + 7 + (13 * 13 + 8) + 8 + 4 + 10 = 224 T-states: one line.
        const auto machine =
            startSpectrum("again: halt / ld c, #60 / ld a, #1"
                          " / line: out (0xFE), a / xor #3 / ld b, #14 / wait: djnz wait / nop / nop / dec c"
                          " / jp nz, line / jr again");
        runSpectrum(*machine, 3);
        for (int y = -32; y < -8; ++y)
            QCOMPARE(spectrumPixel(*machine, 100, y) + spectrumPixel(*machine, 100, y + 1), Blue + Red);

        // An OUT that ends between 14339 and 14342 changes the colour above the paper's first cell, a line earlier.
        for (const auto& [end, x] : {std::pair{14338, -8}, {14339, 0}, {14342, 0}, {14343, 8}}) {
            zx::Board& board = machine->board();
            board.beginFrame({});
            board.latches.ulaPort = White;
            board.cpu.a = Red;
            endOfInstruction(*machine, {0x8000, 0, {0xD3, 0xFE}}, end - 224 - 11);
            board.endFrame();
            QCOMPARE(spectrumPixel(*machine, x - 1, -1), White);
            QCOMPARE(spectrumPixel(*machine, x, -1), Red);
        }
    }

    void aSpriteDrawnTooLateFlickers() {
        // Every other frame it erases two marks and takes 30,000 T-states to draw them again. By then the beam has
        // passed row 8 (T-state 16,128) but not row 128 (43,008).
        const auto machine = startSpectrum("again: halt / xor a / ld (0x4020), a / ld (0x5000), a"
                                           " / ld bc, #1150 / wait: dec bc / ld a, b / or c / jr nz, wait"
                                           " / dec a / ld (0x4020), a / ld (0x5000), a / halt / jr again");
        runSpectrum(*machine, 1);
        for (int frame = 0; frame < 6; ++frame) {
            runSpectrum(*machine, 1);
            QCOMPARE(machine->peek(0x4020), 0xFF);
            QCOMPARE(spectrumPixel(*machine, 0, 8), frame % 2 == 0 ? White : Black);
            QCOMPARE(spectrumPixel(*machine, 0, 128), Black);
        }
    }

    void flashSwapsInkAndPaperEvery16Frames() {
        const auto machine = startSpectrum("ld a, #0xCA / ld (0x5800), a / ld a, #0x80 / ld (0x4000), a / jr .");
        QList<int> colours;
        for (int frame = 0; frame < 48; ++frame) {
            runSpectrum(*machine, 1);
            colours << spectrumPixel(*machine, 0, 0);
            QCOMPARE(colours.last() + spectrumPixel(*machine, 1, 0), 8 + Blue + 8 + Red);
            QVERIFY(frame < 16 || colours[frame] != colours[frame - 16]);
        }
    }

    void keysAndJoystickReachTheirPorts() {
        const auto machine =
            startSpectrum("again: ld a, #0xFB / in a, (0xFE) / ld (0x9000), a / ld a, #0x7F / in a, (0xFE)"
                          " / ld (0x9001), a / in a, (0x1F) / ld (0x9002), a / jr again");
        KeySet keys;
        for (const char* name : {"q", "t", "m", "joy-up", "joy-fire"})
            keys.set(machine->description().findKey(name).value());
        machine->setKeys(keys);
        runSpectrum(*machine, 1);
        QCOMPARE(machine->peek(0x9000), 0b1010'1110);
        QCOMPARE(machine->peek(0x9001), 0b1011'1011);
        QCOMPARE(machine->peek(0x9002), 0b0001'1000);
    }

    void theRomReadsEachChordAsItsCharacter() {
        const auto machine = startSpectrum("again: halt / jr again");
        int characters = 0;
        for (const Chord& chord : machine->description().chords) {
            const QString typed = QString::fromStdString(chord.typed);
            if (typed.size() != 1 || QString("[]{}~|\\").contains(typed))
                continue;
            machine->setKeys(chord.keys);
            runSpectrum(*machine, 2);
            QCOMPARE(machine->peek(23560), typed == "£" ? 0x60 : typed[0].unicode());
            machine->setKeys({});
            runSpectrum(*machine, 6);
            ++characters;
        }
        QCOMPARE(characters, 95 - 7);
    }

    void theBeeperAndTheAyPlayTheirPitches() {
        // Half a wave is 11 + 7 + 7 + (131 * 13 + 8) + 12 = 1,748 T-states: 1,001 Hz.
        const QString beeper = "di / again: out (0xFE), a / xor #0x10 / ld b, #132 / djnz . / jr again";
        // 1,773,450 / 16 / 252 = 440 Hz.
        const QString ay = "ld de, #0x00FC / call put / ld de, #0x073E / call put / ld de, #0x080F / call put / jr ."
                           " / put: ld bc, #0xFFFD / out (c), d / ld b, #0xBF / out (c), e / ret";
        for (const auto& [source, variant, hertz] :
             {std::tuple{beeper, Variant::Spectrum48, 1001}, {ay, Variant::Spectrum128, 440}}) {
            const auto machine = startSpectrum(source, variant);
            runSpectrum(*machine, 10, pictureAndSound);
            std::vector<std::int16_t> second;
            while (std::ssize(second) < machine->description().sampleRate) {
                machine->runFrame(pictureAndSound);
                second.insert(second.end(), machine->sound().begin(), machine->sound().end());
            }
            int waves = 0;
            for (int index = 1; index < machine->description().sampleRate; ++index)
                waves += second[index - 1] < 0 && second[index] >= 0;
            QVERIFY2(std::abs(waves - hertz) <= 1, qPrintable(QString::number(waves)));
        }
    }

    void the128PagesBanksAndScreensUntilLocked() {
        const auto machine = startSpectrum("di / ld bc, #0x7FFD / ld a, #0x11 / out (c), a / ld (0xC000), a"
                                           " / ld a, #0x17 / out (c), a / ld a, #0x10 / ld (0xD800), a"
                                           " / ld a, #0x39 / out (c), a / ld a, #0x10 / out (c), a / jr .",
                                           Variant::Spectrum128);
        runSpectrum(*machine, 2);
        QCOMPARE(machine->peek(0xC000), 0x11);
        QCOMPARE(spectrumPixel(*machine, 0, 0), Red);
        QCOMPARE(spectrumPixel(*machine, 8, 0), Black);
        QCOMPARE(endOfInstruction(*machine, {0xC000, 0, {0x00}}, 14361), 14361 + 6 + 4);
    }

    void lazyAndSteppedRunsAgree() {
        VERIFY_PROPERTY([](unsigned seed, bool is128) {
            const Variant variant = is128 ? Variant::Spectrum128 : Variant::Spectrum48;
            const auto lazy = restlessSpectrum(seed, variant);
            const auto blind = restlessSpectrum(seed, variant);
            const auto stepped = restlessSpectrum(seed, variant);
            zx::Board& board = stepped->board();
            for (int frame = 0; frame < 4; ++frame) {
                lazy->runFrame(pictureAndSound);
                blind->runFrame({.picture = false, .sound = false});
                board.beginFrame(pictureAndSound);
                while (!board.frameIsOver()) {
                    board.runUntil(board.latches.time + 1);
                    board.catchUpVideo(board.latches.time);
                }
                board.endFrame();
                RC_ASSERT(std::ranges::equal(lazy->picture(), stepped->picture()));
                RC_ASSERT(std::ranges::equal(lazy->sound(), stepped->sound()));
            }
            const bool same = lazy->saveState() == stepped->saveState() && lazy->saveState() == blind->saveState();
            RC_ASSERT(same);
        });
    }

    void aStateSavedAtAnyCycleRunsOnToTheSameBytes() {
        VERIFY_PROPERTY([](unsigned seed, bool is128) {
            const Variant variant = is128 ? Variant::Spectrum128 : Variant::Spectrum48;
            const auto first = restlessSpectrum(seed, variant);
            runSpectrum(*first, 2);
            first->board().runUntil(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 69888)));
            const auto second = makeSpectrum(variant);
            second->restoreState(first->saveState());
            runSpectrum(*first, 4);
            runSpectrum(*second, 4);
            const bool same = first->saveState() == second->saveState() && first->ram() == second->ram();
            RC_ASSERT(same && std::ranges::equal(first->picture(), second->picture()));
        });
        QVERIFY_THROWS_EXCEPTION(EmulatorError,
                                 makeSpectrum()->restoreState(makeSpectrum(Variant::Spectrum128)->saveState()));
        QVERIFY_THROWS_EXCEPTION(EmulatorError, makeSpectrum()->restoreState({}));
    }

    void faultsNameTheInstruction() {
        for (const auto& [source, cause] : {std::pair{"nop / jp 0", "address 0"}, {"di / halt", "HALT"}}) {
            const auto machine = startSpectrum(source);
            QVERIFY(!machine->fault());
            runSpectrum(*machine, 100);
            QVERIFY(QString::fromStdString(machine->fault().value().message.pattern).contains(cause));
            QCOMPARE(machine->fault()->address, 0x8001);
            machine->start(assembleForSpectrum("ret"));
            QVERIFY(!machine->fault());
        }
    }
};

AULA8_SUITE(SpectrumHardwareTest)
#include "spectrum_hardware_test.moc"
