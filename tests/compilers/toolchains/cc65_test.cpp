#include "compilers/toolchains/cc65/dbg_file.h"
#include "emulator/core/key_script.h"
#include "tests/compilers/support/built_program.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace aula8;

class Cc65Test : public QObject {
    Q_OBJECT

    /// " / " also ends a line.
    static BuildResult assemble(QByteArray source) {
        return test::buildFiles("c64-ca65", {{"main.s", source.replace(" / ", "\n")}});
    }
    static BuildResult compile(const QByteArray& source) { return test::buildFiles("c64-cc65", {{"main.c", source}}); }

    /// Through the exported file, so that its SYS line is tried too.
    static std::unique_ptr<Machine> run(const BuildResult& result, int frames = 1, std::string_view keys = {}) {
        const MachineModel& model = machineModel("c64");
        std::unique_ptr<Machine> machine = createMachine(model, {});
        machine->load({"prg", model.exportProgram(result.program, "prg", {})});
        const KeyScript script = keys.empty() ? KeyScript() : KeyScript::parse(keys, model.description);
        for (int frame = 0; frame < frames; ++frame) {
            machine->setKeys(script.at(frame));
            machine->runFrame({});
        }
        return machine;
    }

    static QString print(const BuildResult& result, const Machine& machine, const QString& expression) {
        return evaluate(expression, result.debugInfo, [&](std::uint16_t address) { return machine.peek(address); })
            .text;
    }

private slots:
    void initTestCase() { SKIP_UNLESS_INSTALLED("c64-cc65"); }

    void templatesSteerTheirSprite_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("ca65") << "c64-ca65";
        QTest::newRow("cc65") << "c64-cc65";
    }

    void templatesSteerTheirSprite() {
        QFETCH(QString, id);
        const BuildResult result = test::buildFiles(id, target(id).templateFiles());
        QCOMPARE(test::messagesOf(result), "");
        const auto machine = run(result, 50, "11-40:joy-right,11-20:joy-up");
        QCOMPARE(machine->peek(0xd000), 172 + 30);
        QCOMPARE(machine->peek(0xd001), 140 - 10);
        QVERIFY(std::ranges::count(machine->picture(), 7) > 100);
    }

    /// Each must start, and find 42 at $3000 both by its label and by its address.
    void assemblesWhatPeopleWrite_data() {
        QTest::addColumn<QByteArray>("source");
        const QByteArray code = "lda art / sta $fb / lda $3000 / sta $fc / rts / ";
        const QByteArray art = "art: .byte 42 / ";
        const QByteArray sys2064 = ".byte $0c, $08, 10, 0, $9e, $20, \"2064\", 0, 0, 0 / ";
        const auto row = [](const char* name, const QByteArray& source) { QTest::newRow(name) << source; };
        row(".org", code + ".org $3000 / " + art);
        row("star", code + "SHIP = 192 / *=SHIP*64 / " + art);
        row("SPRITES", code + ".segment \"SPRITES\" / " + art);
        row("a segment and then .org", code + ".segment \"ART\" / .org $3000 / " + art);
        row(".org and then a segment", code + ".org $3000 / .segment \"ART\" / " + art);
        row("art first", "* = $3000 / " + art + "* = $c000 / " + code);
        row("back to CODE", ".org $3000 / " + art + ".code / jmp on / on: " + code);
        row("padding", ".org $080d / " + code + ".res $3000 - * / " + art);
        row("variables before the art", code + ".bss / .res 300 / .org $3000 / " + art);
        row("variables at an address",
            ".org $fb / .res 2 / .org $e000 / .res 9 / .code / " + code + ".org $3000 / " + art);
        row("code too long to fit below", "jmp on / .res 12000, 0 / on: " + code + ".org $3000 / " + art);
        row("an aligned table", code + ".align 256 / table: .assert <table = 0, error / .org $3000 / " + art);
        row("own SYS line", "* = $0801 / " + sys2064 + "* = $0810 / " + code + "* = $3000 / " + art);
        row("own load address", ".word $0801 / " + sys2064 + ".res 2 / " + code + "* = $3000 / " + art);
        row("own header segment",
            ".segment \"HEADER\" / .word $0801 / " + sys2064 + ".res 2 / .code / " + code + ".org $3000 / " + art);
        row("cc65's header", ".forceimport __EXEHDR__ / " + code + ".org $3000 / " + art);
        row("empty segments for cl65", ".org $080d / .segment \"STARTUP\" / .segment \"ONCE\" / .segment \"CODE\" / " +
                                           code + ".org $3000 / " + art);
        row(".reloc", "jmp on / .org $0340 / moved: .assert moved = $0340, error / rts / .reloc / on: " + code +
                          ".org $3000 / " + art);
        row("as pasted",
            "\xef\xbb\xbf" +
                QByteArray(code + ".ORG $3000 ; \xf1 / " + art).replace(" / ", "\r\n").replace(" ", "\xc2\xa0"));
    }

    void assemblesWhatPeopleWrite() {
        QFETCH(QByteArray, source);
        const BuildResult result = assemble(source);
        QCOMPARE(test::messagesOf(result), "");
        const auto machine = run(result);
        QCOMPARE(Bytes({machine->peek(0xfb), machine->peek(0xfc)}), Bytes({42, 42}));
    }

    void takesIncludesAndALinkerConfiguration() {
        Files files{
            {"main.s", ".include \"c64.inc\"\nlda art\nsta VIC_BORDERCOLOR\nrts\n.include \"Mi Año/Nave.ASM\"\n"},
            {"Mi Año/Nave.ASM", ".segment \"ART\"\n.org $2000\nart: .incbin \"nave.bin\"\n"},
            {"Mi Año/nave.bin", "\x05"},
            {"game.cfg", "\xef\xbb\xbfMEMORY { RAM: file = %O, start = $07FF, size = $8000; }\r\n"
                         "SYMBOLS { __LOADADDR__: type = import; }\r\n"
                         "SEGMENTS { LOADADDR: load = RAM; EXEHDR: load = RAM; CODE: load = RAM; ART: load = RAM, "
                         "start = $2000; }"}};
        for (const QStringList& sources : {QStringList{"main.s"}, QStringList{"game.cfg", "main.s"}}) {
            const BuildResult result = test::buildFiles("c64-ca65", files, sources);
            QCOMPARE(test::messagesOf(result), "");
            QCOMPARE(run(result)->peek(0xd020), 0xf5);
            QCOMPARE(result.debugInfo.findSymbol("art")->location, SourceLocation({"Mi Año/Nave.ASM", 3}));
        }
        files["game.cfg"].replace("%O", "\"other.prg\"");
        QVERIFY(test::messagesOf(test::buildFiles("c64-ca65", files, {"main.s", "game.cfg"}))
                    .startsWith("game.cfg:1: error: A build makes one"));
    }

    void explainsMistakes_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& source, const QString& message) {
            QTest::newRow(name) << source << message;
        };
        row("range", "nop / lda #300", "main.s:2: error: Range error");
        row("range after .org", "rts / .org $3000 / .byte 256", "main.s:3: error: Range error");
        row("range in the linker", "nop / bne distant / .data / .res 300 / distant: rts",
            "main.s:2: error: Range error");
        row("undefined", "nop / jmp nowhere", "main.s:2: error: Symbol 'nowhere' is undefined");
        row("imported", ".import elsewhere / jmp elsewhere", "main.s:2: error: \"elsewhere\" is undefined");
        row("assertion", "here: rts / .assert here = 0, error, \"moved\"", "main.s:2: error: moved");
        row("no address", "rts / .org $10000", "main.s:2: error: User error: An address must lie");
        row("no code", "; nothing", "main.s:1: error: There is nothing in the CODE segment");
        row("overlap", "rts / .org $3000 / .res 65, 1 / .org $3040 / .byte 1",
            "main.s:4: error: This should begin at $3040, but what begins at $3000 (main.s, line 2)");
        row("over the chips", "rts / .org $d000 / .byte 1", "main.s:2: error: This would lie from $D000 to $D000");
        row("code where BASIC starts", ".org $0801 / lda #1 / rts", "main.s:1: error: The program begins at $0801");
        row("too big", "rts / .res 52000, 1", "main.s: error: The program is too big");
        row("zero page full", "rts / .zeropage / .res 255", "main.s: error: The zero page has no room for 1 byte");
        row("data first", "speed: .byte 0 / rts", "main.s:1: warning: The program starts here, but \"speed\" is data");
        row("unplaced", "rts / .segment \"ART\" / .byte 1",
            "main.s:2: warning: Nothing says where the segment ART goes");
        row("under BASIC", "rts / .res 40000, 1", "main.s: warning: The segment CODE reaches past $9FFF");
        row("inside the KERNAL", "nop / jmp $e716", "main.s:2: warning: Only Commodore's own ROMs");
        row("C syntax", "int main(void) {\nreturn 1 +;\n}", "main.c:2: error:");
        row("C undefined", "void jump(void);\nvoid main(void) {\njump();\n}", "main.c:3: error: \"jump\" is undefined");
        row("C without main", "int x;", "main.c:1: error: The program has no function \"main\"");
        row("C with bad assembly", "void main(void) {\n\nasm(\"sta (1234),y\");\n}", "main.c:3: error: Range error");
        row("C too big", "char a[30000], b[30000];\nvoid main(void) {}", "main.c: error: The program is too big");
    }

    void explainsMistakes() {
        QFETCH(QByteArray, source);
        QFETCH(QString, message);
        const BuildResult result = message.startsWith("main.c") ? compile(source) : assemble(source);
        QVERIFY2(test::messagesOf(result).startsWith(message), qPrintable(test::messagesOf(result)));
        QCOMPARE(result.succeeded(), message.contains("warning"));
    }

    void describesAssembly() {
        const BuildResult result = assemble(R"(.macro put value, place
            lda #value
            sta place
            .endmacro
            lives = $fb
            LIMIT = 3
            .proc start
                put LIMIT, score + 1
                sta lives
                rts
            count: .byte 9
            .endproc
            score: .word 1
            rows:
                .byte 1, 2
                .byte 3, 4
            .org $3000
            ship: .res 64, 7)");
        VERIFY_BUILT(result);
        const DebugInfo& info = result.debugInfo;
        const auto machine = run(result);
        QCOMPARE(print(result, *machine, "score"), "769");
        QCOMPARE(print(result, *machine, "rows"), "{1, 2, 3, 4}");
        QCOMPARE(print(result, *machine, "lives"), "3");
        QCOMPARE(print(result, *machine, "count"), "9");
        QCOMPARE(info.findSymbol("ship")->type->size, 64);
        QCOMPARE(info.findSymbol("start")->kind, Symbol::Kind::Function);
        QCOMPARE(info.findSymbol("LIMIT"), nullptr);
        QCOMPARE(result.program.entry, 2061);
        QCOMPARE(info.lines.size(), 3);
        QCOMPARE(info.lineAt(2061 + 4)->location, SourceLocation({"main.s", 8}));
        QCOMPARE(info.lineAt(2061 + 5)->location.line, 9);
    }

    /// cc65's own driver would overwrite main.s while it compiled main.c.
    void describesCAndLinksItWithAssembly() {
        const QByteArray c = R"(struct Car { char lane; int x; } cars[2];
            static long total;
            char filler[12000] = {1};
            char twice(char n);
            void main(void) {
                cars[1].x = -300;
                total = 70000 + twice(*(char*)0x3000);
            })";
        const QByteArray assembly = ".export _twice\n_twice: asl\nldx #0\nrts\n.org $3000\n.byte 100\n";
        const BuildResult result =
            test::buildFiles("c64-cc65", {{"main.c", c}, {"main.s", assembly}}, {"main.c", "main.s"});
        VERIFY_BUILT(result);
        const auto machine = run(result, 2);
        QCOMPARE(print(result, *machine, "cars[1].x"), "-300");
        QCOMPARE(print(result, *machine, "total"), "70200");
        const Symbol* main = result.debugInfo.findSymbol("main");
        QCOMPARE(main->kind, Symbol::Kind::Function);
        QCOMPARE(result.debugInfo.lineAt(main->address)->location, SourceLocation({"main.c", 6}));
    }

    void conioWorksOnTheFreeRoms() {
        const BuildResult result = compile(R"(#include <conio.h>
            #include <stdio.h>
            int number;
            void main(void) {
                printf("%d", 1000 / 7);
                textcolor(4);
                gotoxy(3, 20);
                cursor(1);
                cputc(cgetc());
                cscanf("%d", &number);
            })");
        VERIFY_BUILT(result);
        const auto machine = run(result, 90, "30-33:q,60-63:7,70-73:enter");
        QCOMPARE(toByteArray(machine->ram()).mid(0x400, 3), "142");
        QCOMPARE(machine->peek(0x400 + 803), 'q' - 'a' + 1);
        QCOMPARE(machine->peek(0xd800 + 803), 4);
        QCOMPARE(print(result, *machine, "number"), "7");
    }

    void readsAnyDbgRecord() {
        VERIFY_PROPERTY([](const std::string& noise, std::uint16_t number) {
            const QByteArray name = QByteArray::fromStdString(noise).toPercentEncoding(",=+ ");
            const cc65::DbgFile file("sym\tname=\"" + name + "\",val=0x" + QByteArray::number(number, 16) +
                                     ",ref=3+4\nsym\t" + QByteArray::fromStdString(noise));
            RC_ASSERT(file.get("sym", 0).text("name").toUtf8() == name);
            RC_ASSERT(file.get("sym", 0).number("val") == number);
            RC_ASSERT((file.get("sym", 0).ids("ref") == QList{3, 4}));
            RC_ASSERT(file.get("sym", 1).number("no such key") == -1);
        });
    }
};

AULA8_SUITE(Cc65Test)
#include "cc65_test.moc"
