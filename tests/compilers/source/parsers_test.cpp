#include "compilers/build/messages.h"
#include "compilers/debuginfo/expression.h"
#include "compilers/debuginfo/types.h"
#include "compilers/source/declarations.h"
#include "compilers/support/error.h"
#include "compilers/toolchains/sdcc/cdb.h"
#include "compilers/toolchains/sdcc/object_file.h"
#include "compilers/toolchains/z88dk/map_file.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

using namespace aula8;

class ParsersTest : public QObject {
    Q_OBJECT

    static QStringList summaryOf(const QList<Declaration>& declarations) {
        QStringList lines;
        for (const Declaration& found : declarations)
            lines << found.signature + (found.value ? " = " + QString::number(*found.value) : "") +
                         (found.kind == Declaration::Kind::Variable ? " : " + QString::number(found.type->size) : "");
        return lines;
    }

    static QByteArray textOf(const QByteArray& source, Span span) { return source.mid(span.start, span.length); }

    /// Random bytes would seldom get past a parser's first step, so this strings its own words together.
    static QByteArray jumble(const QByteArray& words) {
        const QByteArrayList pieces = words.split('|');
        QByteArray text;
        for (const int index :
             *rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange<int>(0, pieces.size()))))
            text += pieces[index];
        return text;
    }

    static bool liesInside(const Initialiser& initialiser, Span outer) {
        return initialiser.span.start >= outer.start && initialiser.span.end() <= outer.end() &&
               std::ranges::all_of(initialiser.items,
                                   [&](const auto& item) { return liesInside(item, initialiser.span); });
    }

private slots:
    void readsC() {
        const QByteArray source = R"(#define W (2 * H)
#define H 010
#define AREA(w, h) w * h
#define BYTE unsigned char
enum { UP, DOWN = H + 1, LEFT };
typedef struct { int x; BYTE lap[LEFT]; } Car;
static const BYTE one; /* int hidden; */
Car cars[W], *leader;
char name[] = "a\x41\n" "b";
int (*handlers[2])(int);
#if 0
int dead;
#endif
extern long far;
void move(Car *car,
          int dx) { static int calls; if (dx) { char c = '}'; } }
uint8_t grid[][2] = {{1, -0x2}, {H, H + 1}};
)";
        QList<Declaration> found = readDeclarations(source, Language::C);
        QCOMPARE(summaryOf(found),
                 (QStringList{"#define W", "#define H = 8", "#define AREA(w, h)", "#define BYTE", "UP = 0", "DOWN = 9",
                              "LEFT = 10", "struct Car", "static const BYTE one : 1", "Car cars[W] : 192",
                              "Car *leader : 2", "char name[] : 5", "int (*handlers[2])(int) : 4",
                              "extern long far : 4", "void move(Car *car, int dx)", "uint8_t grid[][2] : 4"}));
        const Declaration grid = found.takeLast();
        QCOMPARE(textOf(source, grid.span), "uint8_t grid[][2] = {{1, -0x2}, {H, H + 1}};");
        const QList<Initialiser> rows = grid.initialiser->items;
        QCOMPARE(textOf(source, rows[0].items[1].span), "-0x2");
        QCOMPARE(rows[0].items[1].kind, Initialiser::Kind::Number);
        QCOMPARE(rows[1].items[0].kind, Initialiser::Kind::Name);
        QCOMPARE(rows[1].items[1].value, 9);
        QVERIFY(textOf(source, found.last().span).endsWith("'}'; } }"));
        QCOMPARE(found.last().statics.first().name, "calls");
    }

    void readsBasic() {
        const QByteArray source = R"(Const N As uByte = 2 ' Dim hidden
10 Dim a, b As Integer: Dim s$
/' Dim gone /' nested '/ '/
Dim tiles(1 To N, 010) As uByte => {{$0F, _
    %101, Bin 11}}
Sub FastCall paint(x As uByte)
    Dim inner As Float
    Asm
        sub b ; it's no routine
    End Asm
End Sub
again:
Rem Dim neither)";
        const QList<Declaration> found = readDeclarations(source, Language::ZxBasic);
        QCOMPARE(summaryOf(found),
                 (QStringList{"Const N As uByte = 2", "Dim a As Integer : 2", "Dim b As Integer : 2", "Dim s$ : 2",
                              "Dim tiles(1 To N, 010) As uByte : 22", "Sub FastCall paint(x As uByte)", "again:"}));
        const QList<Initialiser> row = found[4].initialiser->items[0].items;
        QCOMPARE((QList{*row[0].value, *row[1].value, *row[2].value}), (QList<qint64>{15, 5, 3}));
        QVERIFY(textOf(source, found[5].span).endsWith("End Sub"));
        QCOMPARE(found[6].location.line, 12);
    }

    void halfTypedTextHidesNothingElse() {
        QCOMPARE(summaryOf(readDeclarations("char a[2] = {1, \nint b = 3\nlong c;\nchar *d = \"x\nvoid f(void) {",
                                            Language::C)),
                 (QStringList{"char a[2] : 2", "int b : 2", "long c : 4", "char *d : 2", "void f(void)"}));
        QCOMPARE(summaryOf(readDeclarations("Dim\nSub a()\nSub b()\nEnd Sub", Language::ZxBasic)),
                 (QStringList{"Sub a()", "Sub b()"}));
    }

    void followsIncludesAndConditionals() {
        const Files files{
            {"main.c", "#include \"Size.h\"\n#if defined(BIG) && N > 2\nlong a[N];\n#else\nchar a;\n#endif\n"},
            {"size.h", "#include \"main.c\"\n#define N 3\n"}};
        QCOMPARE(summaryOf(readDeclarations(files, "main.c", Language::C)).last(), "char a : 1");
        QCOMPARE(summaryOf(readDeclarations(files, "main.c", Language::C, {.predefinedMacros = {"BIG"}})).last(),
                 "long a[N] : 12");
    }

    void deepNestingIsGivenUpOn() {
        for (const char* unit : {"(", "{", "struct{", "(*", "-", "[1]", "f(){static "})
            for (const char* opening : {"int a[", "int a = ", "int a", "int ", ""})
                QVERIFY(readDeclarations("int z;" + (opening + QByteArray(unit).repeated(5000)), Language::C)
                            .first()
                            .name == "z");
        QVERIFY(!readDeclarations("#define A A + A\nint a = A;", Language::C).last().initialiser->value);
    }

    void everyLiteralOfAnArrayIsFoundInPlace() {
        VERIFY_PROPERTY([](const std::vector<std::pair<std::uint8_t, bool>>& items, bool isC) {
            QByteArrayList literals;
            for (const auto& [value, isHex] : items)
                literals << (isHex ? (isC ? "0x" : "$") + QByteArray::number(value, 16) : QByteArray::number(value));
            const QByteArray source = isC ? "/* ñ */ char a[] = {" + literals.join(", /* 1, */\r\n\xC2\xA0") + "};"
                                          : "' ñ\nDim a(9) As uByte => {" + literals.join(", _\r\n") + "}";
            const auto found =
                readDeclarations(source, isC ? Language::C : Language::ZxBasic).first().initialiser->items;
            RC_ASSERT(found.size() == literals.size());
            for (qsizetype index = 0; index < found.size(); ++index)
                RC_ASSERT(textOf(source, found[index].span) == literals[index] &&
                          found[index].value == items[index].first);
        });
    }

    void spansStayInsideAnyText() {
        VERIFY_PROPERTY([](bool isC) {
            const QByteArray source =
                jumble("int |struct |enum |typedef |static |a |b|*|(|)|[|]|{|}|;|,|=|1|\"|'|/*|\\|\n|\n#define |\n#if |"
                       "\n#else\n|\nDim |\nSub |End |Asm | As | To |uByte|_|:|\xC2|__asm ");
            for (const Declaration& found : readDeclarations(source, isC ? Language::C : Language::ZxBasic)) {
                RC_ASSERT(textOf(source, found.nameSpan) == found.name.toUtf8());
                RC_ASSERT(found.span.start <= found.nameSpan.start && found.nameSpan.end() <= found.span.end());
                RC_ASSERT(found.span.end() <= source.size());
                if (found.initialiser)
                    RC_ASSERT(liesInside(*found.initialiser, found.span));
            }
        });
    }

    void expressionsCalculateAsCDoes() {
        VERIFY_PROPERTY([](std::int16_t a, std::int8_t b, std::uint8_t c) {
            const QString text = QString("%1 - %2 * (peek(%3) + 1) / 3 & 0xFFF").arg(a).arg(b).arg(c);
            RC_ASSERT(evaluate(text, {}, [](std::uint16_t address) { return address; }).number ==
                      ((a - b * (c + 1) / 3) & 0xFFF));
        });
    }

    void anyExpressionGivesAValueOrAnError() {
        const DebugInfo info{
            {{"a", Symbol::Kind::Variable, 0xFFFE, arrayOf(pointerTo(integerType("int", 2, true)), 3)}}, {}};
        VERIFY_PROPERTY([&] {
            try {
                const QByteArray text = jumble("a|peek|(|)|[|]|.|->|*|-|1|0|99999999999|,|/|<<").left(12);
                RC_ASSERT(!evaluate(text, info, [](std::uint16_t) { return 0xFF; }).text.isEmpty());
            } catch (const Error& error) {
                RC_ASSERT(!explain(error).isEmpty());
            }
        });
    }

    void damagedDebugFilesGiveOrderlyResults() {
        VERIFY_PROPERTY([] {
            const QByteArray text =
                jumble("\nS:G$a$0_0$0({2}|\nT:Fm$s[|({0}S:S$x$0_0$0({2}|DA9d,|DA99999999d,|DG,|STs|SI|SB7$99|:S)|\nL:G$"
                       "a$0_0$0:|"
                       "\nL:C$m.c$3$0:|\nL:XG$a:|80|FFFF|$|\n|_a = $|; addr,|,|m.c:1:| error: |\nA _CODE size |\nS ");
            const DebugInfo info =
                sdcc::parseCdb(text, [](const QString& file, int line) { return SourceLocation{file, line}; });
            for (const Symbol& symbol : info.symbols)
                if (symbol.kind == Symbol::Kind::Variable)
                    RC_ASSERT(symbol.type->size >= 0);
            for (const LineRange& line : info.lines)
                RC_ASSERT(info.lineAt(line.address) == &line);
            const qsizetype lines = text.count('\n') + 1;
            RC_ASSERT(zcc::MapFile::parse(text).addresses.size() <= lines);
            RC_ASSERT(sdcc::ObjectFile::parse({}, text).areas.size() <= lines);
            RC_ASSERT(parseMessages(text).size() <= lines);
        });
    }

    void intelHexIsChecked() {
        const QByteArray hex = ":0300300002337A1E\n:00000001FF\n";
        QCOMPARE(sdcc::parseIntelHex(hex), (QMap<int, QByteArray>{{0x30, "\x02\x33\x7A"}}));
        QVERIFY(!sdcc::parseIntelHex(QByteArray(hex).replace("7A", "7B")));
        QVERIFY(!sdcc::parseIntelHex(hex.left(18)));
    }
};

AULA8_SUITE(ParsersTest)
#include "parsers_test.moc"
