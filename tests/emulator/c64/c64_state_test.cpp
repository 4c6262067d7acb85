#include "tests/emulator/c64/c64_rig.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <random>

using namespace aula8;
using test::C64Rig;

namespace {

/// Writes a program that changes the chips' registers and video memory at random moments, under random interrupts, and
/// sums all that it reads back from them.
class ChipStormWriter {
public:
    explicit ChipStormWriter(unsigned seed) : m_random(seed) {}

    Program write() {
        constexpr int handler = 0xc003;
        withAddress(Jmp, handler + 16);
        // inc $fb, pha, lda $dc0d, lda $dd0d, asl $d019, pla, rti
        append({0xe6, 0xfb, 0x48, 0xad, 0x0d, 0xdc, 0xad, 0x0d, 0xdd, 0x0e, 0x19, 0xd0, 0x68, 0x40, Nop, Nop, Sei});
        store(1, 0x35);
        for (const int vector : {0xfffa, 0xfffe}) {
            store(vector, handler);
            store(vector + 1, handler >> 8);
        }
        for (int address = 0xd000; address <= 0xd02e; ++address)
            store(address, address == 0xd011 ? 0x1b : address == 0xd018 ? 0x18 : below(256));
        append({Cli});

        // Some programs are frantic, and some leave whole lines alone.
        const int patience = 1 << below(8);
        const int loop = 0xc000 + static_cast<int>(m_code.size());
        for (int actions = 1 + below(200); actions > 0; --actions) {
            act();
            append({LdxImmediate, 1 + below(patience), Dex, Bne, -3});
        }
        withAddress(Jmp, loop);
        return {0xc000, 0xc000, m_code};
    }

    void scribble(C64Rig& c64) {
        for (int address = 0x400; address < 0x8000; ++address)
            c64->poke(address, below(256));
        for (int address = 0xd800; address < 0xdc00; ++address)
            c64->poke(address, below(16));
    }

private:
    enum Opcode {
        Jmp = 0x4c,
        Cli = 0x58,
        Adc = 0x6d,
        Sei = 0x78,
        Sta = 0x8d,
        LdxImmediate = 0xa2,
        LdaImmediate = 0xa9,
        Lda = 0xad,
        Dex = 0xca,
        Bne = 0xd0,
        Nop = 0xea,
        Inc = 0xee
    };

    int below(int limit) { return static_cast<int>(m_random() % limit); }
    int oneOf(std::initializer_list<int> choices) { return choices.begin()[below(choices.size())]; }

    void act() {
        const int video = oneOf({0xd000 + below(0x2f), 0xd000 + below(0x2f), 0xd011, 0xd016, 0xd017, 0xd01c, 0xd021});
        const int other = oneOf({0xdc00 + below(16), 0xdd00 + below(16), 0xd400 + below(0x19), 0xd40e + below(7)});
        const int memory =
            oneOf({0x400 + below(0x7c00), 0x2000 + below(0x800), 0x7f8 + below(8), 0x3fff, 0xd800 + below(1000)});
        const int target = oneOf({video, video, other, memory});
        switch (below(4)) {
        case 0:
            withAddress(Lda, oneOf({0xd011, 0xd012, 0xd019, 0xd01e, 0xd01f, 0xd41b, 0xd41c, 0xde00, target}));
            withAddress(Adc, 0xfc);
            withAddress(Sta, 0xfc);
            break;
        case 1:
            withAddress(Inc, target);
            break;
        default:
            store(target, below(256));
        }
    }

    void append(std::initializer_list<int> bytes) { m_code.insert(m_code.end(), bytes.begin(), bytes.end()); }
    void withAddress(int opcode, int address) { append({opcode, address, address >> 8}); }
    void store(int address, int value) {
        append({LdaImmediate, value});
        withAddress(Sta, address);
    }

    std::mt19937 m_random;
    Bytes m_code;
};

C64Rig chipStorm(unsigned seed) {
    ChipStormWriter writer(seed);
    C64Rig c64(writer.write());
    writer.scribble(c64);
    return c64;
}

std::unique_ptr<c64::Computer> copyOfC64(const C64Rig& original, c64::Pace pace = c64::Pace::Lazy) {
    auto copy = std::make_unique<c64::Computer>(test::c64Roms(), pace);
    copy->restoreState(original->saveState());
    return copy;
}

} // namespace

class C64StateTest : public QObject {
    Q_OBJECT

    static unsigned anySeed() { return *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>())); }

    /// Where two states first differ, or -1. It keeps a failure's message short.
    static std::ptrdiff_t difference(ByteView one, ByteView other) {
        const auto place = std::ranges::mismatch(one, other).in1;
        return place == one.end() ? -1 : place - one.begin();
    }

private slots:
    void lazyAndSteppedRunsAgree() {
        VERIFY_PROPERTY([] {
            C64Rig lazy = chipStorm(anySeed());
            lazy.press({"joy1-fire", "restore"});
            const auto stepped = copyOfC64(lazy, c64::Pace::Stepped);
            for (int frame = 0; frame < 4; ++frame) {
                lazy.run(1, {.sound = true});
                stepped->runFrame({.sound = true});
                RC_ASSERT(difference(lazy->saveState(), stepped->saveState()) == -1);
                RC_ASSERT(difference(lazy->picture(), stepped->picture()) == -1);
                RC_ASSERT(std::ranges::equal(lazy->sound(), stepped->sound()));
            }
        });
    }

    void leavingOutPictureAndSoundChangesNothing() {
        VERIFY_PROPERTY([] {
            C64Rig seen = chipStorm(anySeed());
            const auto unseen = copyOfC64(seen);
            for (int frame = 0; frame < 6; ++frame) {
                seen.run(1, {.sound = true});
                unseen->runFrame({.picture = false});
            }
            RC_ASSERT(difference(seen->saveState(), unseen->saveState()) == -1);
        });
    }

    void aSaveAtAnyCycleRunsOnToTheSameBytes() {
        VERIFY_PROPERTY([] {
            C64Rig interrupted = chipStorm(anySeed());
            interrupted.press({"joy1-fire", "q", "restore"});
            const auto undisturbed = copyOfC64(interrupted);
            interrupted.run(1);
            interrupted->runCycles(static_cast<int>(anySeed() % (c64::cyclesPerFrame - 100)));
            const auto restored = copyOfC64(interrupted);
            undisturbed->runFrame({});
            for (int frame = 0; frame < 2; ++frame) {
                restored->runFrame({});
                undisturbed->runFrame({});
            }
            RC_ASSERT(difference(restored->saveState(), undisturbed->saveState()) == -1);
            RC_ASSERT(difference(restored->picture(), undisturbed->picture()) == -1);
        });
    }

    void aUsedMachineStartsLikeANewOne() {
        const Program program{0xc000, 0xc000, {0x60}};
        C64Rig used = chipStorm(1);
        used.run(3, {.sound = true});
        used->start(program);
        QCOMPARE(difference(used->saveState(), C64Rig(program)->saveState()), -1);
    }
};

AULA8_SUITE(C64StateTest)
#include "c64_state_test.moc"
