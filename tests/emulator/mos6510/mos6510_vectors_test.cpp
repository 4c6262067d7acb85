#ifndef Q_MOC_RUN // moc 6.4 cannot read <concepts>.
#include "emulator/cpu/mos6510/cpu.h"
#endif
#include "tests/support/suite.h"

#include <QtTest>

using namespace aula8;

namespace {

/// 64K of RAM that lists every access as the vectors do.
struct Recording6510Bus {
    mos6510::Cycle now() const { return cycles.size(); }
    std::uint8_t fetchOpcode(std::uint16_t address) { return read(address); }
    [[gnu::noinline]] std::uint8_t read(std::uint16_t address) {
        cycles << QJsonArray{address, memory[address], "read"};
        return memory[address];
    }
    void dummyRead(std::uint16_t address) { read(address); }
    [[gnu::noinline]] void write(std::uint16_t address, std::uint8_t value) {
        cycles << QJsonArray{address, memory[address] = value, "write"};
    }
    bool irqLowAt(mos6510::Cycle cycle) const { return cycle >= irqFrom; }
    bool nmiPendingAt(mos6510::Cycle cycle) const { return cycle >= nmiFrom; }
    void acknowledgeNmi() { nmiFrom = notInThisTest; }
    void needsAttention() {}
    void breakExecuted(std::uint16_t) {}

    static constexpr int notInThisTest = 1000;
    std::array<std::uint8_t, 0x10000> memory{};
    QJsonArray cycles;
    int irqFrom = notInThisTest;
    int nmiFrom = notInThisTest;
};

[[gnu::noinline]] mos6510::State stepped6510(const mos6510::State& state, Recording6510Bus& bus) {
    mos6510::Cpu cpu(state, bus);
    if (!cpu.takeInterrupt())
        cpu.step();
    return cpu.state();
}

} // namespace

class Mos6510VectorsTest : public QObject {
    Q_OBJECT

private slots:
    void passesEveryCaseWithItsBusCycles() {
        const QDir folder(test::vectorsFolder() + "/6502");
        if (!folder.exists())
            QSKIP("The 6502 vectors are not in AULA8_VECTORS.");
        int count = 0;
        Recording6510Bus bus;
        for (const QFileInfo& entry : folder.entryInfoList({"*.json"})) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QFile::ReadOnly));
            const QJsonArray cases = QJsonDocument::fromJson(file.readAll()).array();
            for (const QJsonValue json : cases) {
                const QJsonValue initial = json["initial"];
                const QJsonValue final = json["final"];
                mos6510::State state;
                const auto read = [&](const char* name, auto& field) { field = initial[name].toInt(); };
                read("pc", state.pc), read("a", state.a), read("x", state.x), read("y", state.y), read("s", state.s);
                state.flags.unpack(initial["p"].toInt());
                for (const QJsonValue cell : initial["ram"].toArray())
                    bus.memory[cell[0].toInt()] = cell[1].toInt();
                bus.cycles = {};

                state = stepped6510(state, bus);
                // A jammed CPU reads $FFFF for ever; the vectors stop at the eleventh cycle.
                while (state.jammed && bus.cycles.size() < 11)
                    bus.read(0xffff);

                // The B bit is no flag: it exists only on the stack.
                const QJsonArray registers{state.pc, state.a, state.x, state.y, state.s, state.flags.pack()};
                const QJsonArray expected{final["pc"], final["a"], final["x"],
                                          final["y"],  final["s"], final["p"].toInt() & ~0x10};
                const QByteArray name = json["name"].toString().toUtf8();
                QVERIFY2(registers == expected, name);
                QVERIFY2(bus.cycles == json["cycles"].toArray(), name);
                for (const QJsonValue cell : final["ram"].toArray())
                    QVERIFY2(bus.memory[cell[0].toInt()] == cell[1].toInt(), name);
                ++count;
            }
        }
        QVERIFY(count >= 256);
        qInfo("%d cases", count);
    }

    void pollsInterruptsAsTheChipDoes_data() {
        QTest::addColumn<QByteArray>("code"); // At $0200, and NOPs follow.
        QTest::addColumn<bool>("masked");
        QTest::addColumn<int>("irqFrom");
        QTest::addColumn<int>("nmiFrom");
        QTest::addColumn<int>("handler");
        QTest::addColumn<int>("returnAddress");
        const int none = Recording6510Bus::notInThisTest;
        QTest::newRow("in the last cycle but one")
            << QByteArray::fromHex("ad0000") << false << 2 << none << 0x300 << 0x203;
        QTest::newRow("in the last cycle is too late")
            << QByteArray::fromHex("ad0000") << false << 3 << none << 0x300 << 0x204;
        QTest::newRow("a taken branch polls early")
            << QByteArray::fromHex("d000") << false << 1 << none << 0x300 << 0x203;
        QTest::newRow("one instruction follows CLI")
            << QByteArray::fromHex("58") << true << 0 << none << 0x300 << 0x202;
        QTest::newRow("SEI lets one through") << QByteArray::fromHex("78") << false << 0 << none << 0x300 << 0x201;
        QTest::newRow("NMI ignores the mask") << QByteArray::fromHex("ea") << true << none << 0 << 0x400 << 0x201;
        QTest::newRow("NMI takes over BRK") << QByteArray::fromHex("00") << true << none << 3 << 0x400 << 0x202;
    }

    void pollsInterruptsAsTheChipDoes() {
        QFETCH(QByteArray, code);
        QFETCH(bool, masked);
        QFETCH(int, irqFrom);
        QFETCH(int, nmiFrom);
        Recording6510Bus bus;
        bus.memory.fill(0xea);
        std::ranges::copy(code, &bus.memory[0x200]);
        std::ranges::copy(std::array<std::uint8_t, 6>{0, 4, 0, 0, 0, 3}, &bus.memory[0xfffa]);
        bus.irqFrom = irqFrom;
        bus.nmiFrom = nmiFrom;
        mos6510::State state;
        state.pc = 0x200;
        state.flags.irqMasked = masked;
        while (state.pc < 0x300)
            state = stepped6510(state, bus);
        QTEST(int{state.pc}, "handler");
        QTEST(bus.memory[0x1fc] | bus.memory[0x1fd] << 8, "returnAddress");
    }
};

AULA8_SUITE(Mos6510VectorsTest)
#include "mos6510_vectors_test.moc"
