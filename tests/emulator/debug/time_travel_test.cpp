#include "emulator/catalog.h"
#include "emulator/cpu/mos6510/description.h"
#include "emulator/cpu/z80/description.h"
#include "emulator/debug/control/time_machine.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <z80ex/z80ex_dasm.h>

#include <random>

using namespace aula8;

namespace {

MachineFactory factoryOf(const QString& id) {
    const MachineModel* model = findMachineModel(id.toStdString());
    RomSet roms;
    for (const RomSlot& slot : model->description.roms) {
        QFile file(QString::fromStdString(slot.defaultFile));
        const QByteArray image = slot.builtIn.empty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        roms[slot.name] =
            image.isEmpty() ? Bytes(slot.builtIn.begin(), slot.builtIn.end()) : Bytes(image.begin(), image.end());
    }
    return [=] { return model->create(roms); };
}

/// A loop of random stores, sums, port accesses and waits, which mixes the keyboard into the screen and the chips.
Program restlessProgram(const std::string& family, std::mt19937& random) {
    const auto any = [&](unsigned count) { return static_cast<std::uint8_t>(random() % count); };
    const auto plus = [&](int first, unsigned count) { return static_cast<std::uint8_t>(first + any(count)); };
    Program program{0x8000, 0x8000, {}};
    for (int step = 0; step < 60; ++step) {
        std::vector<Bytes> choices;
        if (family == "c64") {
            choices = {{0x6D, 0x01, 0xDC},      {0x4D, any(0x20), 0xD0},
                       {0x8D, any(0x11), 0xD0}, {0x8D, plus(0x1B, 0x14), 0xD0},
                       {0x8D, 0x15, 0xD0},      {0x9D, any(256), plus(4, 3), 0xE8},
                       {0x8D, any(0x19), 0xD4}, {0xEE, any(256), plus(0xD8, 3)},
                       {0x69, any(256)}};
        } else {
            const std::uint8_t screen = family == "zx" ? plus(0x40, 0x1A) : plus(0xC0, 0x3E);
            choices = {{0x32, any(256), screen},
                       {0xCE, any(256)},
                       {0x21, any(256), 0x80, 0x11, any(256), screen, 0x01, plus(1, 255), 0, 0xED, 0xB0},
                       {0x21, 0, 0x90, 0x86, 0x77},
                       family == "zx" ? Bytes{0x47, 0xAF, 0xDB, 0xFE, 0x80, 0xD3, 0xFE} : Bytes{0xCD, 0x09, 0xBB},
                       any(8) == 0 ? Bytes{0x76} : Bytes{0x07}};
        }
        const Bytes& choice = choices[any(choices.size())];
        program.bytes.insert(program.bytes.end(), choice.begin(), choice.end());
    }
    program.bytes.insert(program.bytes.end(), {static_cast<std::uint8_t>(family == "c64" ? 0x4C : 0xC3), 0x00, 0x80});
    return program;
}

std::unique_ptr<Machine> startedOn(const MachineFactory& factory, const Program& program) {
    std::unique_ptr<Machine> machine = factory();
    machine->start(program);
    return machine;
}

struct Sight {
    Moment moment;
    Bytes state;
    Bytes picture;
};

} // namespace

class TimeTravelTest : public QObject {
    Q_OBJECT

    static void addMachines() {
        QTest::addColumn<QString>("id");
        for (const MachineModel* model : machineModels())
            QTest::newRow(model->description.id.c_str()) << QString::fromStdString(model->description.id);
    }

    static bool holdsForSomeSeeds(const std::function<void(unsigned)>& property) {
        rc::detail::TestParams params = rc::detail::configuration().testParams;
        params.maxSuccess = 5;
        params.disableShrinking = true;
        const auto result =
            rc::detail::checkTestable([&] { property(*rc::gen::resize(100, rc::gen::arbitrary<unsigned>())); },
                                      rc::detail::TestMetadata(), params);
        rc::detail::printResultMessage(result, std::cerr);
        return result.is<rc::detail::SuccessResult>();
    }

private slots:
    void replayGivesTheBytesOfTheFirstRun_data() { addMachines(); }
    void replayGivesTheBytesOfTheFirstRun() {
        QFETCH(QString, id);
        const MachineFactory factory = factoryOf(id);
        QVERIFY(holdsForSomeSeeds([&](unsigned seed) {
            std::mt19937 random(seed);
            const Program program = restlessProgram(factory()->description().family, random);
            TimeMachine timeMachine(startedOn(factory, program), factory, std::make_shared<SourceMap>());
            std::vector<Sight> sights;
            const auto look = [&] {
                std::erase_if(sights, [&](const Sight& sight) { return sight.moment >= timeMachine.now(); });
                sights.push_back({timeMachine.now(), timeMachine.machine().saveState(), timeMachine.picture()});
            };
            look();
            for (int turn = 0; turn < 220; ++turn) {
                if (turn == 90) {
                    timeMachine.seek({static_cast<int>(random() % 60), static_cast<int>(random() % 19000)});
                    timeMachine.dropFuture();
                } else if (random() % 15 == 0) {
                    timeMachine.edit(0x9000, {static_cast<std::uint8_t>(random())});
                } else {
                    // Now and then it stops in mid-frame, after a write.
                    const Trap trap{
                        Access::Kind::Write, {0, 0x10000}, [&](const Machine&) { return random() % 300 == 0; }};
                    timeMachine.setTraps(random() % 5 == 0 ? std::vector{trap} : std::vector<Trap>());
                    timeMachine.advance(KeySet().set(random() % 40), {.sound = random() % 2 == 0});
                }
                RC_ASSERT(!timeMachine.crash());
                look();
            }
            std::ranges::shuffle(sights, random);
            for (const Sight& sight : std::span(sights).first(40)) {
                timeMachine.seek(sight.moment);
                RC_ASSERT(timeMachine.now() == sight.moment);
                RC_ASSERT_FALSE(!std::ranges::equal(timeMachine.machine().saveState(), sight.state));
                RC_ASSERT_FALSE(!std::ranges::equal(timeMachine.picture(), sight.picture));
            }
        }));
    }

    void instrumentedRunsInPiecesEqualPlainOnes_data() { addMachines(); }
    void instrumentedRunsInPiecesEqualPlainOnes() {
        QFETCH(QString, id);
        const MachineFactory factory = factoryOf(id);
        QVERIFY(holdsForSomeSeeds([&](unsigned seed) {
            std::mt19937 random(seed);
            const Program program = restlessProgram(factory()->description().family, random);
            const std::unique_ptr<Machine> plain = startedOn(factory, program);
            const std::unique_ptr<Machine> logged = startedOn(factory, program);
            const std::unique_ptr<Probe> probe = logged->probe();
            Bytes written = plain->ram();
            for (int frame = 0; frame < 60; ++frame) {
                const KeySet keys = KeySet().set(random() % 40);
                plain->setKeys(keys);
                plain->runFrame({});
                logged->setKeys(keys);
                probe->beginFrame({});
                AccessLog log;
                while (!probe->runTo(probe->clock() + 1 + static_cast<int>(random() % 5000), &log))
                    probe->chips();
                RC_ASSERT_FALSE(!std::ranges::equal(logged->saveState(), plain->saveState()));
                RC_ASSERT_FALSE(!std::ranges::equal(logged->picture(), plain->picture()));
                RC_ASSERT(std::ranges::is_sorted(log.accesses, {}, &Access::cycle));
                for (const Access& access : log.accesses)
                    if (access.kind == Access::Kind::Write)
                        written[access.address] = access.value;
            }
            // The log missed no write, in memory that is RAM on every machine.
            constexpr int first = 0x400;
            constexpr int end = 0xD000;
            const Bytes ram = plain->ram();
            RC_ASSERT_FALSE(!std::equal(ram.begin() + first, ram.begin() + end, written.begin() + first));
        }));
    }

    void theScreenMapAndTheBeamAgreeWithThePicture_data() { addMachines(); }
    void theScreenMapAndTheBeamAgreeWithThePicture() {
        QFETCH(QString, id);
        const MachineFactory factory = factoryOf(id);
        const VideoLayout video = factory()->description().video;
        const bool isC64 = id == "c64";
        const Program loop{0x8000, 0x8000, {static_cast<std::uint8_t>(isC64 ? 0x4C : 0xC3), 0x00, 0x80}};
        for (const QPoint pixel :
             {QPoint(0, 0), QPoint(131, 77), QPoint(video.paper.width - 1, video.paper.height - 1)}) {
            TimeMachine timeMachine(startedOn(factory, loop), factory, std::make_shared<SourceMap>());
            timeMachine.advance({}, {});
            const std::size_t index = (video.paper.y + pixel.y()) * video.width + video.paper.x + pixel.x();
            const std::uint8_t blank = timeMachine.picture()[index];
            const PixelSource source = timeMachine.probe().pixelSource(pixel.x(), pixel.y());
            const PixelPart part = source.parts.front();
            QCOMPARE(timeMachine.probe().screenMap()->areaOf(part.range.first).value_or(Area()).x, source.area.x);
            QCOMPARE(timeMachine.probe().screenMap()->areaOf(part.range.first).value_or(Area()).y, source.area.y);

            constexpr std::uint8_t reversedSpace = 0xA0;
            timeMachine.edit(part.range.first, {isC64 ? reversedSpace : part.mask});
            timeMachine.advance({}, {});
            const BeamTiming& beam = timeMachine.probe().anatomy().beam;
            const int cycle = beam.cycleOf(pixel.x(), pixel.y());
            QCOMPARE(beam.at(cycle).y, pixel.y());
            timeMachine.seek({1, cycle - beam.cyclesPerLine / 2});
            QCOMPARE(timeMachine.picture()[index], blank);
            timeMachine.seek({1, cycle + beam.cyclesPerLine});
            QVERIFY(timeMachine.picture()[index] != blank);
        }
    }

    void oldStatesGoButTenMinutesStay() {
        // It fills the Spectrum's memory afresh for every state.
        const std::unique_ptr<Machine> machine = startedOn(factoryOf("zx48"), {0x8000, 0x8000, {0}});
        Recording recording(*machine);
        constexpr int frames = 60'000;
        for (int frame = Recording::keyInterval; frame <= frames; frame += Recording::keyInterval) {
            for (int address = 0x4000; address < 0x10000; address += 256)
                machine->poke(address, frame / Recording::keyInterval);
            recording.reach({frame}, *machine);
        }
        QVERIFY(recording.firstFrame() > 0 && frames - recording.firstFrame() > 600 * 50.2);
        QVERIFY(recording.size() < 40'000'000);
        machine->restoreState(recording.stateAt(recording.firstKeyFrame()));
        QCOMPARE(machine->peek(0xC000), recording.firstKeyFrame() / Recording::keyInterval % 256);
    }

    void theZ80DisassemblerAgreesWithLibz80ex() {
        const auto tidied = [](QString text) {
            text = text.toLower().replace(QRegularExpression("#|0x"), "$").replace("+$05", "+5");
            text.replace(QRegularExpression("ld_(.)_(.)"), "ld \\1,\\2").replace("in_f ", "in f,");
            return text.replace(QRegularExpression("jp (hl|ix|iy)"), "jp (\\1)");
        };
        Bytes memory(0x10000);
        int compared = 0;
        for (const Bytes& prefix : {Bytes(), {0xCB}, {0xED}, {0xDD}, {0xFD}, {0xDD, 0xCB, 5}}) {
            for (int opcode = 0; opcode < 256; ++opcode) {
                std::ranges::copy(Bytes{static_cast<std::uint8_t>(opcode), 5, 0x12},
                                  std::ranges::copy(prefix, memory.begin()).out);
                std::array<char, 40> text{};
                int time = 0;
                const auto read = [](Z80EX_WORD address, void* bytes) {
                    return (*static_cast<Bytes*>(bytes))[address];
                };
                const int size = z80ex_dasm(text.data(), text.size(), 0, &time, &time, read, 0, &memory);
                const QString theirs = tidied(text.data());
                // It has words of its own for opcodes that do nothing, that copy their result, or that mirror RETN.
                if (theirs.contains('*') || theirs.count(' ') > 1 || (theirs == "reti" && opcode != 0x4D))
                    continue;
                const Instruction ours = z80::cpuDescription().disassemble(memory, 0, {});
                QCOMPARE(QString::fromStdString(ours.text).toLower(), theirs);
                QCOMPARE(ours.size, std::min(size, 4)); // It counts DD CB instructions a byte too long.
                ++compared;
            }
        }
        QVERIFY(compared > 700);
    }

    void the6510DisassemblerIsUndoneByCa65() {
        if (QStandardPaths::findExecutable("cl65").isEmpty())
            QSKIP("cc65 is not installed");
        Bytes memory(0x10000);
        std::string source = ".setcpu \"6502\"\n.org $1000\n";
        int address = 0x1000;
        const QRegularExpression undocumented(
            "^(alr|anc|ane|arr|axs|la[sx]|dcp|isc|r[lr]a|slo|sre|sax|sh.|tas|jam|nop)");
        for (int opcode = 0; opcode < 256; ++opcode) {
            std::ranges::copy(Bytes{static_cast<std::uint8_t>(opcode), 0xF4, 0x12}, memory.begin() + address);
            const Instruction instruction = mos6510::cpuDescription().disassemble(memory, address, {});
            constexpr int secondSbc = 0xEB;
            if (undocumented.match(instruction.text.c_str()).hasMatch() || opcode == secondSbc)
                continue;
            source += instruction.text + '\n';
            address += instruction.size;
        }
        QCOMPARE(std::ranges::count(source, '\n'), 2 + 150);

        const QTemporaryDir folder;
        QFile file(folder.filePath("all.s"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(source.c_str()));
        QCOMPARE(QProcess::execute("cl65", {"-t", "none", "-o", folder.filePath("all.bin"), file.fileName()}), 0);
        QFile made(folder.filePath("all.bin"));
        QVERIFY(made.open(QIODevice::ReadOnly));
        QCOMPARE(made.readAll(), QByteArray(reinterpret_cast<const char*>(&memory[0x1000]), address - 0x1000));
    }
};

AULA8_SUITE(TimeTravelTest)
#include "time_travel_test.moc"
