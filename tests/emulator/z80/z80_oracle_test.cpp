#include "tests/emulator/z80/flat_bus.h"
#include "tests/support/suite.h"

#include <QtTest>
#include <z80ex/z80ex.h>

#include <random>
#include <set>

using namespace aula8;
using test::FlatZ80;

namespace {

/// Our CPU and libz80ex, side by side on the same random memory.
class Z80Pair {
public:
    explicit Z80Pair(std::mt19937& random) : m_random(random) {
        // Prefixes are made common, so that every page of opcodes is visited.
        for (z80::Byte& byte : ours.memory) {
            const std::uint32_t bits = random();
            byte = bits % 4 == 0 ? std::array{0xCB, 0xDD, 0xED, 0xFD}[bits >> 2 & 3] : bits >> 8;
        }
        m_memory = ours.memory;
        ours.interruptData = random() | 0xC7;
        ours.port = [](z80::Word port) { return port * 7 >> 3; };
    }

    /// New registers, which begin a new program.
    void scramble() {
        z80::Registers& r = ours.registers = {};
        r.setAf(m_random()), r.setBc(m_random()), r.setDe(m_random()), r.setHl(m_random());
        for (z80::Word* word : {&r.otherAf, &r.otherBc, &r.otherDe, &r.otherHl, &r.ix, &r.iy, &r.sp, &r.pc})
            *word = m_random();
        r.i = m_random(), r.r = m_random(), r.interruptMode = m_random() % 3, r.iff1 = r.iff2 = m_random() % 2;
        z80ex_reset(m_peer.get());
        copyRegistersToPeer();
        // libz80ex hides MEMPTR, but a jump sets it.
        for (const auto& [offset, byte] : {std::pair{0, 0x18}, {1, 0x00}})
            m_memory[(r.pc + offset) & 0xFFFF] = ours.memory[(r.pc + offset) & 0xFFFF] = byte;
        step(false);
    }

    /// Says how the two differ after an instruction or an interrupt, if they do.
    QString step(bool interrupt) {
        ours.time = 0;
        ours.cycles.clear();
        ours.interruptLine = interrupt;
        m_writes.clear();
        ours.step();

        int time = interrupt ? z80ex_int(m_peer.get()) : 0;
        if (time == 0) {
            do
                time += z80ex_step(m_peer.get());
            while (z80ex_last_op_type(m_peer.get()) != 0);
        }

        const z80::Byte unsure = flagsThatThePeerLacks();
        const z80::Word af = z80ex_get_reg(m_peer.get(), regAF);
        z80ex_set_reg(m_peer.get(), regAF, (af & ~unsure) | (ours.registers.f & unsure));
        for (const auto& [name, value] : ourRegisters())
            if (((z80ex_get_reg(m_peer.get(), name) ^ value) & (name == regR    ? 0x7F
                                                                : name == regR7 ? 0x80
                                                                                : 0xFFFF)) != 0)
                return QString::asprintf("register %d is %X, not %X", name, value, z80ex_get_reg(m_peer.get(), name));
        if (time != ours.time)
            return QString("%1 T-states, not %2").arg(ours.time).arg(time);
        std::multiset<Write> writes;
        for (const FlatZ80::Cycle& cycle : ours.cycles)
            if (cycle.kind == FlatZ80::Cycle::Write || cycle.kind == FlatZ80::Cycle::Out)
                writes.insert({cycle.kind, cycle.address, cycle.value});
        return writes == m_writes ? "" : "writes";
    }

    QByteArray opcodes() const {
        QByteArray fetched;
        for (const FlatZ80::Cycle& cycle : ours.cycles)
            if (cycle.kind == FlatZ80::Cycle::Fetch)
                fetched += static_cast<char>(cycle.value);
        return fetched;
    }

    /// Its last five T-states, in which it steps back, tell a block instruction that repeats.
    bool isRepeating() const {
        const QByteArray fetched = opcodes();
        const bool block =
            fetched.chopped(std::min<qsizetype>(1, fetched.size())).endsWith('\xED') && (fetched.back() & 0xF4) == 0xB0;
        return block && ours.time - 4 * fetched.size() == 13;
    }

    /// After IN B,(C) and IN C,(C), libz80ex makes MEMPTR from the new BC; both sets of vectors use the old.
    bool memptrHasParted() const { return opcodes().endsWith("\xED\x40") || opcodes().endsWith("\xED\x48"); }

    FlatZ80 ours;

private:
    using Write = std::tuple<FlatZ80::Cycle::Kind, z80::Word, z80::Byte>;

    /// libz80ex is older than two findings: that SCF and CCF show Q, and that a repeat changes the flags.
    z80::Byte flagsThatThePeerLacks() const {
        QByteArray fetched = opcodes();
        if (isRepeating())
            return fetched.back() & 2 ? z80::XY | z80::H | z80::PV : z80::XY;
        fetched.replace('\xDD', "").replace('\xFD', "");
        return fetched == "\x37" || fetched == "\x3F" ? z80::XY : 0;
    }

    std::array<std::pair<Z80_REG_T, int>, 18> ourRegisters() const {
        const z80::Registers& r = ours.registers;
        // libz80ex keeps PC on a HALT.
        return {{{regAF, r.af()},
                 {regBC, r.bc()},
                 {regDE, r.de()},
                 {regHL, r.hl()},
                 {regAF_, r.otherAf},
                 {regBC_, r.otherBc},
                 {regDE_, r.otherDe},
                 {regHL_, r.otherHl},
                 {regIX, r.ix},
                 {regIY, r.iy},
                 {regSP, r.sp},
                 {regPC, r.pc - r.halted},
                 {regI, r.i},
                 {regR, r.r},
                 {regR7, r.r & 0x80},
                 {regIM, r.interruptMode},
                 {regIFF1, r.iff1},
                 {regIFF2, r.iff2}}};
    }

    void copyRegistersToPeer() {
        for (const auto& [name, value] : ourRegisters())
            z80ex_set_reg(m_peer.get(), name, value);
    }

    static Z80Pair& self(void* pair) { return *static_cast<Z80Pair*>(pair); }

    std::mt19937& m_random;
    Bytes m_memory;
    std::multiset<Write> m_writes;
    std::unique_ptr<Z80EX_CONTEXT, void (*)(Z80EX_CONTEXT*)> m_peer{
        z80ex_create([](Z80EX_CONTEXT*, z80::Word address, int, void* pair) { return self(pair).m_memory[address]; },
                     this,
                     [](Z80EX_CONTEXT*, z80::Word address, z80::Byte value, void* pair) {
                         self(pair).m_memory[address] = value;
                         self(pair).m_writes.insert({FlatZ80::Cycle::Write, address, value});
                     },
                     this, [](Z80EX_CONTEXT*, z80::Word port, void* pair) { return self(pair).ours.port(port); }, this,
                     [](Z80EX_CONTEXT*, z80::Word port, z80::Byte value, void* pair) {
                         self(pair).m_writes.insert({FlatZ80::Cycle::Out, port, value});
                     },
                     this, [](Z80EX_CONTEXT*, void* pair) { return self(pair).ours.interruptData; }, this),
        z80ex_destroy};
};

} // namespace

class Z80OracleTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithLibz80exOnRandomPrograms() {
        int steps = 0;
        for (unsigned seed = 0; seed < 100; ++seed) {
            std::mt19937 random(seed);
            Z80Pair pair(random);
            for (int program = 0; program < 200; ++program) {
                pair.scramble();
                // A repeat would fill the rest of the program with one instruction.
                for (int step = 0; step < 64 && !pair.isRepeating() && !pair.memptrHasParted(); ++step, ++steps) {
                    const QString difference = pair.step(random() % 16 == 0);
                    if (!difference.isEmpty())
                        QFAIL(qPrintable(
                            QString("seed %1, opcode %2: %3").arg(seed).arg(pair.opcodes().toHex(), difference)));
                }
            }
        }
        qInfo("%d steps", steps);
    }

    // Zilog's manual: 11 T-states, to address 66, and RETN brings back IFF1 from IFF2.
    void aNonMaskableInterruptKeepsIff2() {
        FlatZ80 cpu;
        cpu.registers.pc = 0x1234;
        cpu.registers.iff1 = cpu.registers.iff2 = true;
        cpu.memory[0x66] = 0xED, cpu.memory[0x67] = 0x45;
        cpu.nmi();
        QCOMPARE(cpu.time, 11);
        QCOMPARE(cpu.registers.pc, 0x66);
        QVERIFY(!cpu.registers.iff1);
        cpu.step();
        QCOMPARE(cpu.registers.pc, 0x1234);
        QVERIFY(cpu.registers.iff1);
    }

    void aCopyThatOverwritesItselfStops() {
        FlatZ80 cpu;
        cpu.memory[0x8000] = 0xED, cpu.memory[0x8001] = 0xB0;
        cpu.registers.pc = 0x8000;
        cpu.registers.setDe(0x8000 - 4);
        cpu.registers.setBc(100);
        cpu.runUntil(1000);
        QCOMPARE(cpu.registers.bc(), 100 - 5);
    }

    void endlessPrefixesKeepOutInterruptsAndStillReachTheDeadline() {
        FlatZ80 cpu;
        std::ranges::fill(cpu.memory, 0xDD);
        cpu.runUntil(100);
        cpu.registers.iff1 = cpu.interruptLine = true;
        cpu.runUntil(1000);
        QCOMPARE(cpu.time, 1000);
        QCOMPARE(cpu.registers.pc, 1000 / 4);
    }
};

AULA8_SUITE(Z80OracleTest)
#include "z80_oracle_test.moc"
