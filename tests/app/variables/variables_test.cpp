#include "app/inspectors/inspector_area.h"
#include "app/inspectors/variables/value_plot.h"
#include "app/window/workbench.h"
#include "compilers/debuginfo/notation.h"
#include "compilers/debuginfo/types.h"
#include "compilers/support/error.h"
#include "tests/app/ide.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QTreeView>
#include <QtTest>

using namespace aula8;

namespace {

/// The window with a sample program running and the inspector open.
class VariablesIde : public test::Ide {
public:
    void open(const QString& id, const QByteArray& source = {}) {
        const QString file = id == "zx-basic" ? "main.bas" : id == "c64-ca65" ? "main.s" : "main.c";
        m_source = source.isEmpty() ? readFile(AULA8_SOURCE_DIR "/tests/data/variables/" + file) : source;
        openProject(id, file, {{file, m_source}});
        WAIT_FOR(view().frame > 2);
        press(Qt::Key_2, Qt::AltModifier);
        WAIT_FOR(tree()->isVisible() && tree()->model()->rowCount() > 0);
    }

    QTreeView* tree() const { return find<QTreeView>("variableTree"); }
    QModelIndex value() const { return tree()->currentIndex().siblingAtColumn(1); }
    void reveal(const QString& expression) { window().workbench()->inspectors()->open("variables", expression); }

    QString shown(const QString& expression) {
        reveal(expression);
        return textOf("variablesMessage").isEmpty() ? value().data().toString() : textOf("variablesMessage");
    }

    void change(const QString& expression, const QString& text) {
        reveal(expression);
        tree()->setFocus();
        press(Qt::Key_Return);
        type(text + '\n');
        QCoreApplication::processEvents();
    }

    void stopAt(const QByteArray& mark) {
        const int line = static_cast<int>(m_source.left(m_source.indexOf(mark)).count('\n')) + 1;
        window().workbench()->controller().setBreakpoints(
            {.lines = {{{view().debugInfo->routines[0].location.file, line}}}});
        window().workbench()->controller().setPaused(false);
        WAIT_FOR(view().paused && view().location.line == line);
    }

private:
    QByteArray m_source;
};

} // namespace

#define OPEN_IDE_IF_INSTALLED()                                                                                        \
    if (!target(QTest::currentDataTag()).isInstalled({}))                                                              \
        QSKIP("Its compiler is not installed.");                                                                       \
    VariablesIde ide;                                                                                                  \
    ide.open(QTest::currentDataTag())

class VariablesTest : public QObject {
    Q_OBJECT

    static void addTargets(const QByteArrayList& ids) {
        QTest::addColumn<bool>("unused");
        for (const QByteArray& id : ids)
            QTest::newRow(id) << false;
    }

private slots:
    void showsGlobalsAndLocalsOfC_data() { addTargets({"zx-sdcc", "zx-z88dk", "cpc-sdcc", "c64-cc65"}); }

    void showsGlobalsAndLocalsOfC() {
        OPEN_IDE_IF_INSTALLED();
        const int globals = ide.tree()->model()->rowCount();
        QCOMPARE(ide.shown("score"), "70000");
        QCOMPARE(ide.shown("cars[0].mood"), "RACING (5)");
        QCOMPARE(ide.shown("cars[1].rival->x"), "-300");
        QCOMPARE(ide.shown("cars[0].rival->x"), "The pointer is null");
        QVERIFY(ide.shown("name").startsWith("\"Ada\""));
        QCOMPARE(ide.shown("map[2][250]"), "99");
        QCOMPARE(ide.tree()->model()->rowCount(), globals);
        QCOMPARE(ide.shown("cars[0].mood == RACING"), "1");
        QCOMPARE(ide.tree()->model()->rowCount(), globals + 1);
        ide.trigger("removeVariable");
        QCOMPARE(ide.tree()->model()->rowCount(), globals);
        QVERIFY(ide.shown("sped").contains("no global variable called \"sped\""));

        ide.stopAt("stop");
        QCOMPARE(ide.shown("a"), "1000");
        QCOMPARE(ide.shown("b"), "5");
        QCOMPARE(ide.shown("car->x"), "40");
        QCOMPARE(ide.shown("sum"), "1005");
        QCOMPARE(ide.shown("digits[1]"), "9");
        QCOMPARE(ide.shown("inner"), "2010");
        QCOMPARE(ide.shown("lap"), "1234");

        ide.stopAt("int sum");
        QCOMPARE(ide.shown("sum"), "No value at this line");
        QCOMPARE(ide.shown("inner"), "No value at this line");

        // SDCC counts in registers, and leaves the parameter on the stack as it came. cc65 jumps from hop to count.
        ide.stopAt("counting");
        const bool isSdcc = QByteArray(QTest::currentDataTag()).endsWith("sdcc");
        QCOMPARE(ide.shown("times"), isSdcc ? "In a register, or optimised away" : "3");
        QCOMPARE(ide.shown("i"), isSdcc ? "In a register, or optimised away" : "3");
    }

    void showsGlobalsAndLocalsOfBasic_data() { addTargets({"zx-basic"}); }

    void showsGlobalsAndLocalsOfBasic() {
        OPEN_IDE_IF_INSTALLED();
        QCOMPARE(ide.shown("grid(2, 1)"), "-6");
        QCOMPARE(ide.tree()->currentIndex().siblingAtColumn(0).data(), "(1)");
        QCOMPARE(ide.shown("name$"), "\"Ada\"");
        QCOMPARE(ide.shown("drift"), "-0.25");
        ide.change("pace", "-3.125");
        WAIT_FOR(ide.shown("pace") == "-3.125");

        ide.stopAt("stop");
        QCOMPARE(ide.shown("a"), "1000");
        QCOMPARE(ide.shown("b"), "5");
        QCOMPARE(ide.shown("c(0)"), "7");
        QCOMPARE(ide.shown("f"), "2.5");
        QCOMPARE(ide.shown("sum"), "1012");
        QCOMPARE(ide.shown("small"), "3");
        QCOMPARE(ide.shown("word$"), "\"hi\"");
    }

    void showsAssemblyData_data() { addTargets({"c64-ca65"}); }

    void showsAssemblyData() {
        OPEN_IDE_IF_INSTALLED();
        QCOMPARE(ide.shown("scores"), "{1000, 2000, 3000}");
        ide.trigger("variablesInHexadecimal");
        QCOMPARE(ide.shown("scores[1]"), "$07D0");
        ide.trigger("variableSource");
        int line = 0;
        int column = 0;
        ide.editor()->getCursorPosition(&line, &column);
        QCOMPARE(line + 1, 7);
        ide.trigger("variableMemory");
        WAIT_FOR(ide.find<QLineEdit>("memoryGoTo")->text() == "scores[1]");
    }

    void editsARunningGameAndPlotsIt_data() {
        addTargets({"zx-sdcc", "zx-z88dk", "zx-basic", "cpc-sdcc", "c64-cc65", "c64-ca65"});
    }

    void editsARunningGameAndPlotsIt() {
        OPEN_IDE_IF_INSTALLED();
        ide.change("speed", "256");
        QCOMPARE(ide.textOf("variablesMessage"), "256 does not fit. This variable holds 0 to 255.");
        WAIT_FOR(ide.view().frame > 20);
        const int before = ide.view().frame;
        ide.change("speed", "$2A");
        WAIT_FOR(ide.shown("copy") == "42");
        QCOMPARE(ide.value().data(Qt::AccessibleDescriptionRole), "It has just changed.");
        QVERIFY(!ide.view().paused);

        ide.trigger("plotVariable");
        auto* plot = ide.find<ValuePlot>("variablePlot");
        WAIT_FOR(!plot->samples().empty() && plot->samples().rbegin()->second == 42);
        QCOMPARE(plot->samples().at(before), 7);
        QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() * 10 / ide.view().lastFrame + 8, 30});
        WAIT_FOR(ide.view().paused && ide.shown("copy") == "7");
        QVERIFY(ide.view().frame <= before);

        // The edit is a part of the recording.
        ide.window().workbench()->controller().seek({ide.view().lastFrame});
        WAIT_FOR(ide.shown("copy") == "42");
        ide.trigger("runBackToVariable");
        WAIT_FOR(ide.view().stop.reason == Stop::Reason::Change);
        QCOMPARE(ide.shown("copy"), "7");
        QCOMPARE(ide.shown("speed"), "42");
    }

    void mapsInlineAssemblyLineByLine() {
        VariablesIde ide;
        ide.open("zx-sdcc",
                 "unsigned char n;\nvoid main(void) {\n  for (;;) {\n    __asm\n      ld a, #1\n\n"
                 "1$: ld (_n), a\n      inc a\n      ld (_n), a ; second\n      inc a\n    __endasm;\n  }\n}\n");
        QList<int> lines;
        for (const LineRange& range : ide.view().debugInfo->lines)
            lines << range.location.line;
        QCOMPARE(lines.mid(lines.indexOf(5), 5), (QList{5, 7, 8, 9, 10}));
        ide.stopAt("second");
        QCOMPARE(ide.shown("n"), "1");
    }

    void readsWhatPeopleType_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QByteArray>("bytes"); // Empty where it is refused.
        const auto add = [](const char* typed, const char* type, const char* hex) {
            QTest::newRow(typed) << type << QByteArray::fromHex(hex);
        };
        add("010", "uByte", "0a");
        add("-128", "Byte", "80");
        add("128", "Byte", "");
        add("0xFF", "Byte", "ff");
        add("-1", "uByte", "");
        add("%101", "uByte", "05");
        add("&C000", "uInteger", "00c0");
        add("$10000", "uInteger", "");
        add("'A'", "uByte", "41");
        add("fast", "uByte", "");
        add("99999999999999999999", "uLong", "");
        add("-1,5", "Fixed", "0080feff");
        add("32768", "Fixed", "");
        add("0.5", "Float", "8000000000");
        add("-10", "Float", "84a0000000");
        add("1e39", "Float", "");
    }

    void readsWhatPeopleType() {
        QFETCH(QString, type);
        QFETCH(QByteArray, bytes);
        const DebugInfo info;
        const auto encode = [&] { return Notation().encode(QTest::currentDataTag(), {basicType(type)}, {info, {}}); };
        if (bytes.isEmpty())
            QVERIFY_THROWS_EXCEPTION(Error, encode());
        else
            QCOMPARE(encode(), bytes);
    }

    void anEditReadsBackAndSparesItsNeighbours() {
        VERIFY_PROPERTY([](std::uint16_t old, std::int16_t whole, bool isSigned) {
            const DebugInfo info;
            QByteArray memory(reinterpret_cast<const char*>(&old), 2);
            const PlaceReader reader(info, [&](std::uint16_t address) { return memory[address]; });
            const int width = *rc::gen::inRange(1, 9);
            const aula8::Place field{integerType("int", 2, isSigned), 0, *rc::gen::inRange(0, 8), width};
            const int value = (whole & ((1 << width) - 1)) - (isSigned << (width - 1));
            memory = Notation().encode(QString::number(value), field, reader);
            RC_ASSERT(reader.integerAt(field) == value);
            RC_ASSERT(((reader.bytesAt(0, 2) ^ old) & ~(((1ULL << width) - 1) << field.firstBit)) == 0U);

            const aula8::Place real{
                std::make_shared<Type>(Type{Type::Kind::Float, "float", *rc::gen::inRange(4, 7), true})};
            memory = Notation().encode(QString::number(whole / 64.0, 'g', 15), real, reader);
            RC_ASSERT(*reader.numberAt(real) == whole / 64.0);
        });
    }
};

AULA8_SUITE(VariablesTest)
#include "variables_test.moc"
