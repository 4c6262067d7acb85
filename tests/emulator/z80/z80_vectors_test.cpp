#include "tests/emulator/z80/flat_bus.h"
#include "tests/support/suite.h"

#include <QtTest>

using namespace aula8;
using test::FlatZ80;

namespace {

QString describeZ80(const z80::Registers& registers) {
    QString text;
    for (const RegisterValue& value : z80::listRegisters(registers))
        text += QString::asprintf("%s=%X ", value.name.c_str(), value.value);
    return text + QString::asprintf("MEMPTR=%X", registers.memptr);
}

namespace single_step {

z80::Registers registersOf(const QJsonObject& json) {
    z80::Registers r;
    const auto read = [&](const char* name, auto& field) { field = json[QLatin1String(name)].toInt(); };
    read("a", r.a), read("f", r.f), read("b", r.b), read("c", r.c), read("d", r.d), read("e", r.e);
    read("h", r.h), read("l", r.l), read("i", r.i), read("r", r.r), read("ix", r.ix), read("iy", r.iy);
    read("sp", r.sp), read("pc", r.pc), read("wz", r.memptr), read("q", r.q), read("im", r.interruptMode);
    read("af_", r.otherAf), read("bc_", r.otherBc), read("de_", r.otherDe), read("hl_", r.otherHl);
    read("iff1", r.iff1), read("iff2", r.iff2), read("ei", r.afterEi), read("p", r.afterLdAir);
    return r;
}

/// Empty where the case passes.
QString differenceIn(const QJsonObject& json, FlatZ80& cpu) {
    const QJsonObject initial = json["initial"].toObject();
    const QJsonObject final = json["final"].toObject();
    const QJsonArray ports = json["ports"].toArray();
    cpu.registers = registersOf(initial);
    cpu.time = 0;
    cpu.cycles.clear();
    cpu.port = [&](z80::Word) { return ports[0][1].toInt(); };
    for (const QJsonValue cell : initial["ram"].toArray())
        cpu.memory[cell[0].toInt()] = cell[1].toInt();
    cpu.step();

    z80::Registers expected = registersOf(final);
    expected.halted = cpu.registers.halted; // The vectors do not record it.
    if (cpu.registers != expected)
        return describeZ80(cpu.registers) + " instead of " + describeZ80(expected);
    if (cpu.time != json["cycles"].toArray().size())
        return "T-states";
    for (const QJsonValue cell : final["ram"].toArray())
        if (cpu.memory[cell[0].toInt()] != cell[1].toInt())
            return "memory";
    QJsonArray transfers;
    for (const FlatZ80::Cycle& cycle : cpu.cycles)
        if (cycle.kind == FlatZ80::Cycle::In || cycle.kind == FlatZ80::Cycle::Out)
            transfers << QJsonArray{cycle.address, cycle.value, cycle.kind == FlatZ80::Cycle::In ? "r" : "w"};
    return transfers == ports ? "" : "ports";
}

} // namespace single_step

namespace fuse_cases {

struct State {
    QStringList events;
    z80::Registers registers;
    int time = 0;
};

/// The lines of a case after its name, in either file. The memory that it lists goes into `memory`.
State parse(QStringList lines, Bytes& memory) {
    State state;
    while (lines.first().startsWith(' '))
        state.events << lines.takeFirst().simplified();
    const QStringList fields = (lines[0] + ' ' + lines[1]).simplified().split(' ');
    int position = 0;
    const auto next = [&] { return fields[position++].toInt(nullptr, 16); };
    z80::Registers& r = state.registers;
    r.setAf(next()), r.setBc(next()), r.setDe(next()), r.setHl(next());
    for (z80::Word* word : {&r.otherAf, &r.otherBc, &r.otherDe, &r.otherHl, &r.ix, &r.iy, &r.sp, &r.pc, &r.memptr})
        *word = next();
    r.i = next(), r.r = next(), r.iff1 = next(), r.iff2 = next(), r.interruptMode = next(), r.halted = next();
    r.pc += r.halted; // Fuse keeps PC on the HALT.
    state.time = fields.last().toInt();
    for (const QString& line : lines.mid(2)) {
        const QStringList numbers = line.simplified().split(' ');
        for (int index = 1; index < numbers.size() - 1; ++index)
            memory[(numbers[0].toInt(nullptr, 16) + index - 1) & 0xFFFF] = numbers[index].toInt(nullptr, 16);
    }
    return state;
}

/// The cycles as Fuse logs them: each point where a Spectrum could hold the CPU, and each transfer.
QStringList eventsOf(const FlatZ80& cpu) {
    using Cycle = FlatZ80::Cycle;
    QStringList events;
    for (const Cycle& cycle : cpu.cycles) {
        const auto point = [&](int offset, const char* type) {
            events << QString::asprintf("%d %s %04x", cycle.start + offset, type, cycle.address);
        };
        const auto transfer = [&](int offset, const char* type) {
            point(offset, type);
            events.last() += QString::asprintf(" %02x", cycle.value);
        };
        if (cycle.kind == Cycle::In || cycle.kind == Cycle::Out) {
            const bool contended = cycle.address >> 14 == 1;
            if (contended)
                point(0, "PC");
            transfer(1, cycle.kind == Cycle::In ? "PR" : "PW");
            for (int offset = 1; offset <= (cycle.address % 2 == 0 ? 1 : contended ? 3 : 0); ++offset)
                point(offset, "PC");
        } else {
            point(0, "MC");
            if (cycle.kind != Cycle::Idle)
                transfer(cycle.kind == Cycle::Fetch ? 4 : 3, cycle.kind == Cycle::Write ? "MW" : "MR");
        }
    }
    return events;
}

/// Fuse times the operand of a relative jump that is not taken, but does not log the byte.
void dropUnloggedReads(QStringList& events, const QStringList& expected, z80::Byte opcode) {
    if (opcode == 0x10 || (opcode & 0xE7) == 0x20)
        events.removeIf([&](const QString& event) { return event.contains(" MR ") && !expected.contains(event); });
}

QList<QStringList> casesIn(const QString& path) {
    QFile file(path);
    QList<QStringList> cases;
    if (file.open(QFile::ReadOnly))
        for (const QString& text : QString(file.readAll()).split("\n\n", Qt::SkipEmptyParts))
            cases << text.split('\n', Qt::SkipEmptyParts);
    return cases;
}

} // namespace fuse_cases

} // namespace

class Z80VectorsTest : public QObject {
    Q_OBJECT

private slots:
    void singleStepCases() {
        const QFileInfoList files = QDir(test::vectorsFolder() + "/z80").entryInfoList({"*.json"});
        if (files.isEmpty())
            QSKIP("The Z80 vectors are absent; AULA8_VECTORS names their folder.");
        FlatZ80 cpu;
        QStringList failures;
        int count = 0;
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QFile::ReadOnly));
            for (const QJsonValue json : QJsonDocument::fromJson(file.readAll()).array()) {
                ++count;
                if (const QString difference = single_step::differenceIn(json.toObject(), cpu); !difference.isEmpty())
                    failures << json["name"].toString() + ": " + difference;
            }
        }
        qInfo("%d cases, %d failures", count, int(failures.size()));
        QVERIFY(count >= files.size());
        QVERIFY2(failures.isEmpty(), qPrintable(failures.mid(0, 4).join('\n')));
    }

    void fuseCasesWithContentionTimes() {
        const auto inputs = fuse_cases::casesIn(test::vectorsFolder() + "/fuse/tests.in");
        const auto outputs = fuse_cases::casesIn(test::vectorsFolder() + "/fuse/tests.expected");
        if (inputs.isEmpty())
            QSKIP("Fuse's cases are absent; AULA8_VECTORS names their folder.");
        QCOMPARE(outputs.size(), inputs.size());
        Bytes filled;
        while (filled.size() < 0x10000)
            filled.insert(filled.end(), {0xDE, 0xAD, 0xBE, 0xEF});

        QStringList differing;
        for (int index = 0; index < inputs.size(); ++index) {
            const QString name = inputs[index].first();
            FlatZ80 cpu;
            cpu.memory = filled;
            const auto initial = fuse_cases::parse(inputs[index].mid(1), cpu.memory);
            Bytes memory = cpu.memory;
            auto expected = fuse_cases::parse(outputs[index].mid(1), memory);
            cpu.registers = initial.registers;
            while (cpu.time < initial.time)
                cpu.step();

            QStringList events = fuse_cases::eventsOf(cpu);
            fuse_cases::dropUnloggedReads(events, expected.events, name.left(2).toInt(nullptr, 16));
            QCOMPARE(name + ": " + events.join(','), name + ": " + expected.events.join(','));
            QCOMPARE(cpu.time, expected.time);
            QCOMPARE(cpu.registers.halted, expected.registers.halted);
            QVERIFY2(cpu.memory == memory, qPrintable(name));
            if (describeZ80(cpu.registers) != describeZ80(expected.registers)) {
                differing << name;
                expected.registers.f = cpu.registers.f;
                expected.registers.memptr = cpu.registers.memptr;
                QCOMPARE(describeZ80(cpu.registers), describeZ80(expected.registers));
            }
        }
        qInfo("%d cases", int(inputs.size()));
        // These stop in the middle of a repeating block instruction, where Fuse lacks the changes to F and MEMPTR that
        // the single-step vectors require.
        QCOMPARE(differing.join(' '), "edb2_1 edb3_1 edb9_2 edba_1 edbb_1");
    }
};

AULA8_SUITE(Z80VectorsTest)
#include "z80_vectors_test.moc"
