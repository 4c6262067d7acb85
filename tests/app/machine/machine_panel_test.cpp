#include "app/inspectors/memory/hex_view.h"
#include "app/machine/panel/host_keys.h"
#include "app/machine/panel/on_screen_keyboard.h"
#include "app/window/workbench.h"
#include "tests/app/ide.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QtTest>

using namespace aula8;
using test::Ide;

class MachinePanelTest : public QObject {
    Q_OBJECT

    static constexpr auto keyEcho = R"(#include <stdio.h>
char last_key;
unsigned char ticks;
char still = 7;
void main(void) {
    for (;;) {
        char key = getk();
        if (key) last_key = key;
        ticks++;
        asm("halt");
    }
})";

    static void inspect(Ide& ide, const QString& name) {
        if (!ide.find("memoryGoTo")->isVisible())
            ide.trigger("memory");
        ide.find("memoryGoTo")->setFocus();
        ide.press(Qt::Key_A, Qt::ControlModifier);
        ide.type(name + '\n');
    }

    static QStringList namesOf(const KeySet& keys, const MachineDescription& machine) {
        QStringList names;
        for (std::size_t key = 0; key < machine.keys.size(); ++key)
            if (keys[key])
                names << QString::fromStdString(machine.keys[key].name);
        names.sort();
        return names;
    }

private slots:
    void pausesStepsAndRestarts() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", keyEcho}});
        WAIT_FOR(ide.view().frame > 30);
        ide.press(Qt::Key_F7);
        WAIT_FOR(ide.view().paused);
        const int frame = ide.view().frame;
        ide.press(Qt::Key_F8);
        WAIT_FOR(ide.view().frame != frame);
        QTest::qWait(100);
        QCOMPARE(ide.view().frame, frame + 1);
        ide.press(Qt::Key_F5);
        WAIT_FOR(!ide.view().paused && ide.view().frame < frame);
    }

    void sendsKeysWhereItSaysThatTheyGo() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", keyEcho}});
        WAIT_FOR(ide.view().frame > 5);
        inspect(ide, "last_key");
        QVERIFY(ide.textOf("keysHint").contains("click the screen"));

        ide.click("screen");
        QVERIFY(ide.textOf("keysHint").startsWith("Keys go to the machine"));
        ide.type("q");
        WAIT_FOR(ide.textOf("memoryDescription").contains("holds 113"));
        QCOMPARE(ide.editor()->contents(), keyEcho);
        ide.press(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget(), ide.editor());

        ide.trigger("keyboard");
        const MachineDescription& machine = *ide.window().workbench()->controller().description();
        auto* keyboard = ide.find<OnScreenKeyboard>("onScreenKeyboard");
        QTest::mouseClick(keyboard, Qt::LeftButton, {},
                          keyboard->keyRect(machine.keys[*machine.findKey("p")]).center().toPoint());
        WAIT_FOR(ide.textOf("memoryDescription").contains("holds 112"));
        ide.photograph("keyboard");
    }

    void mapsSymbolsByCharacterOnASpanishLayout() {
        const MachineDescription& spectrum = machineModel("zx48").description;
        HostKeys keys;
        keys.setMachine(&spectrum);
        const auto event = [](Qt::Key key, quint32 scanCode, const QString& text) {
            return std::make_unique<QKeyEvent>(QEvent::KeyPress, key, Qt::NoModifier, scanCode, 0, 0, text);
        };
        // There, '"' is Shift and 2. On the Spectrum it is Symbol Shift and P.
        keys.press(*event(Qt::Key_Shift, 50, {}));
        QCOMPARE(namesOf(keys.down(), spectrum), QStringList{"caps-shift"});
        keys.press(*event(Qt::Key_QuoteDbl, 11, "\""));
        QCOMPARE(namesOf(keys.down(), spectrum), (QStringList{"p", "symbol-shift"}));
        keys.release(*event(Qt::Key_Shift, 50, {}));
        keys.release(*event(Qt::Key_2, 11, "2"));
        QVERIFY(keys.down().none());

        keys.press(*event(Qt::Key_Up, 111, {}));
        QCOMPARE(namesOf(keys.down(), spectrum), QStringList{"joy-up"});
        keys.setArrowsAsJoystick(false);
        keys.press(*event(Qt::Key_Up, 111, {}));
        QCOMPARE(namesOf(keys.down(), spectrum), (QStringList{"7", "caps-shift"}));
    }

    void marksTheBytesThatChange() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", keyEcho}});
        WAIT_FOR(ide.view().frame > 5);
        QVERIFY(ide.view().memory.empty());

        auto* hex = ide.find<HexView>("hexView");
        inspect(ide, "ticks");
        WAIT_FOR(ide.textOf("memoryDescription").startsWith("ticks at") && hex->hasJustChanged(hex->cursorAddress()));
        inspect(ide, "still");
        WAIT_FOR(ide.textOf("memoryDescription").endsWith("holds 7, or 00000111 in binary"));
        QVERIFY(!hex->hasJustChanged(hex->cursorAddress()));
        inspect(ide, "nothing");
        QVERIFY(ide.textOf("memoryDescription").contains("nothing"));

        ide.trigger("memory");
        WAIT_FOR(ide.view().memory.empty());
    }

    void namesTheLineWhereAProgramStopsForGood() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", "void main(void) {\n  asm(\"di\");\n  asm(\"halt\");\n}\n"}});
        WAIT_FOR(ide.textOf("fault").startsWith("main.c:3: "));
        QVERIFY(ide.view().paused);
    }

    void runsAProjectOnAnotherModel() {
        Ide ide;
        ide.openProject("zx-sdcc", "main.c", {{"main.c", keyEcho}});
        WAIT_FOR(ide.view().frame > 0);
        auto* model = ide.find<QComboBox>("machine");
        model->setCurrentIndex(model->findData("zx128"));
        WAIT_FOR(ide.window().workbench()->controller().description()->id == "zx128" && ide.view().frame > 0);
        QCOMPARE(Project::open(ide.projectFolder()).machine, "zx128");
    }

    void playsATapeOrSaysWhyNot() {
        const QTemporaryDir folder;
        // LD A,2; OUT (254),A; JR $: a red border.
        const Program red{32768, 32768, {0x3E, 0x02, 0xD3, 0xFE, 0x18, 0xFE}};
        const QByteArray tape = toByteArray(machineModel("zx48").exportProgram(red, "tap", "red"));
        writeFiles(folder.path(), {{"RED.TAP", tape}, {"cut.tap", tape.chopped(3)}});

        Ide ide;
        ide.window().openPath(folder.filePath("RED.TAP"));
        WAIT_FOR(ide.view().frame > 2);
        const QColor border(ide.shownPixel(-8, 50));
        QVERIFY(border.red() > 150 && border.green() == 0 && border.blue() == 0);

        ide.find<QComboBox>("machine")->setCurrentIndex(1);
        WAIT_FOR(ide.window().workbench()->controller().description()->id == "zx128" && ide.view().frame > 2);

        ide.window().openPath(folder.filePath("cut.tap"));
        WAIT_FOR(ide.find("screen")->accessibleDescription().contains("cut.tap"));
    }
};

AULA8_SUITE(MachinePanelTest)
#include "machine_panel_test.moc"
