#include "tests/emulator/cpc/cpc_rig.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace aula8;
using test::CpcRegisters;
using test::CpcRig;

namespace {

/// An entry, how to call it, and the registers that it gives: a, b, c, d, e, h, l, and y for the carry.
struct FirmwareCall {
    int entry;
    std::function<CpcRegisters()> arguments;
    std::string_view results = {};
};

int anyOf(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

int cellWithin(int lastColumn, int lastRow) {
    return anyOf(0, lastColumn) << 8 | anyOf(0, lastRow);
}

std::vector<FirmwareCall> comparedFirmwareCalls() {
    using In = CpcRegisters;
    const auto none = [] { return In{}; };
    const auto upTo = [](int most) { return [most] { return In{.a = anyOf(0, most)}; }; };
    const auto point = [] { return In{.de = anyOf(-60, 700), .hl = anyOf(-40, 440)}; };
    const auto offset = [] { return In{.de = anyOf(-90, 90), .hl = anyOf(-90, 90)}; };
    const auto address = [] { return In{.bc = anyOf(0, 0xFFFF), .hl = anyOf(0xC000, 0xFFFF)}; };
    const auto position = [] { return In{.hl = cellWithin(45, 28)}; };
    const auto box = [] {
        const int corner = cellWithin(9, 12);
        return In{anyOf(0, 255), anyOf(0, 1) << 8, corner + cellWithin(10, 12), corner};
    };
    const auto run = [] { return In{anyOf(0, 255), anyOf(80, 159), anyOf(0, 80), anyOf(0, 80)}; };
    // Amstrad's code 19 wipes the screen from the top row.
    const auto output = [] {
        const int code = anyOf(0, anyOf(0, 1) != 0 ? 31 : 255);
        return In{.a = code == 19 ? 'x' : code};
    };
    // clang-format off
    return {
        {0xBB2A, upTo(79), "a"}, {0xBB30, upTo(79), "a"}, {0xBB36, upTo(79), "a"},
        {0xBB54, none}, {0xBB5A, output}, {0xBB5A, output}, {0xBB5A, output}, {0xBB5A, output}, {0xBB5D, upTo(255)},
        {0xBB60, none, "ay"}, {0xBB66, box}, {0xBB69, none, "dehly"}, {0xBB6C, none}, {0xBB6F, upTo(45)},
        {0xBB72, upTo(28)}, {0xBB75, position}, {0xBB78, none, "ahl"}, {0xBB87, position, "hly"}, {0xBB8A, none},
        {0xBB90, upTo(20)}, {0xBB93, none, "a"}, {0xBB96, upTo(20)}, {0xBB99, none, "a"}, {0xBB9F, upTo(1)},
        {0xBBA5, upTo(255), "hly"}, {0xBBB4, upTo(9), "a"}, {0xBBB7, [] { return In{.bc = cellWithin(7, 7)}; }},
        {0xBBC0, point}, {0xBBC3, offset}, {0xBBC6, none, "dehl"}, {0xBBC9, offset}, {0xBBCC, none, "dehl"},
        {0xBBCF, [] { return In{.de = anyOf(-60, 200), .hl = anyOf(400, 700)}; }},
        {0xBBD2, [] { return In{.de = anyOf(300, 500), .hl = anyOf(-60, 100)}; }},
        {0xBBD5, none, "dehl"}, {0xBBD8, none, "dehl"}, {0xBBDB, none}, {0xBBDE, upTo(20)}, {0xBBE1, none, "a"},
        {0xBBE4, upTo(20)}, {0xBBEA, point}, {0xBBED, offset}, {0xBBF0, point, "a"}, {0xBBF6, point}, {0xBBF6, point},
        {0xBBF9, offset}, {0xBBFC, upTo(255)},
        {0xBC05, address}, {0xBC0B, none, "ahl"}, {0xBC0E, upTo(3)}, {0xBC11, none, "ay"}, {0xBC17, none, "bc"},
        {0xBC1A, box, "bhl"}, {0xBC1D, run, "bchl"}, {0xBC20, address, "hl"}, {0xBC23, address, "hl"},
        {0xBC26, address, "hl"}, {0xBC29, address, "hl"}, {0xBC2C, upTo(255), "a"}, {0xBC2F, upTo(255), "a"},
        {0xBC35, upTo(15), "bc"}, {0xBC44, box}, {0xBC4A, box}, {0xBC4D, box}, {0xBC50, box}, {0xBC59, upTo(3)},
        {0xBC5C, address}, {0xBC5F, run}, {0xBC62, run},
        {0xBD40, none, "a"}, {0xBD46, upTo(1)}, {0xBD49, upTo(1)}, {0xBD4C, upTo(255)}, {0xBD4F, point, "dehl"},
    };
    // clang-format on
}

std::vector<int> resultsOf(const z80::Registers& cpu, std::string_view names) {
    const std::array<int, 8> values = {cpu.a, cpu.b, cpu.c, cpu.d, cpu.e, cpu.h, cpu.l, cpu.f & z80::C};
    std::vector<int> results = {cpu.ix, cpu.iy, cpu.sp};
    for (const char name : names)
        results.push_back(values[std::string_view("abcdehly").find(name)]);
    return results;
}

} // namespace

/// Our firmware against Amstrad's, whose ROM the tester supplies in AULA8_CPC6128_ROM.
class CpcOriginalRomTest : public QObject {
    Q_OBJECT

private slots:
    void randomCallsGiveTheSameRegistersAndScreen() {
        QFile file(qEnvironmentVariable("AULA8_CPC6128_ROM"));
        if (!file.exists() || !file.open(QIODevice::ReadOnly))
            QSKIP("AULA8_CPC6128_ROM does not name Amstrad's ROM.");
        const QByteArray image = file.readAll();
        const Bytes rom(image.begin(), image.end());
        const std::vector<FirmwareCall> calls = comparedFirmwareCalls();
        // The fonts differ, so both get the same arbitrary one.
        Bytes font(2048);
        std::ranges::generate(font, [random = QRandomGenerator(1)]() mutable { return random.generate(); });

        VERIFY_PROPERTY([&] {
            CpcRig ours;
            CpcRig theirs({0x18, 0xFE}, cpc::cpc6128(), rom);
            for (CpcRig* rig : {&ours, &theirs}) {
                constexpr int txtSetMTable = 0xBBAB;
                rig->call(txtSetMTable, {.hl = 0x8000});
                rig->put(0x8000, font);
            }
            for (int step = 0; step < 60; ++step) {
                const FirmwareCall& call = calls[anyOf(0, static_cast<int>(calls.size()) - 1)];
                const CpcRegisters in = call.arguments();
                RC_LOG() << std::hex << call.entry << ' ' << in.a << ' ' << in.bc << ' ' << in.de << ' ' << in.hl
                         << '\n';
                RC_ASSERT(resultsOf(ours.call(call.entry, in), call.results) ==
                          resultsOf(theirs.call(call.entry, in), call.results));
                RC_ASSERT(std::ranges::equal(ours.memory(0xC000, 0x4000), theirs.memory(0xC000, 0x4000)));
            }
        });
    }
};

AULA8_SUITE(CpcOriginalRomTest)
#include "cpc_original_rom_test.moc"
