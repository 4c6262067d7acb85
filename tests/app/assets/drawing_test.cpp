#include "app/assets/canvas/picture_widgets.h"
#include "app/assets/source/thumbnail_margin.h"
#include "app/lesson/lesson_panel.h"
#include "app/window/workbench.h"
#include "tests/app/assets/drawing_ide.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

using namespace aula8;
using namespace aula8::assets;
using test::DrawingIde;
using test::numbersOf;

class DrawingTest : public QObject {
    Q_OBJECT

    static QByteArray dot(const QByteArray& rows) { return "char dot[] = {8, 5, " + rows + "};\n"; }

    /// Runs `act` on the dialog that the next command opens.
    static void inNextDialog(const std::function<void(QDialog&)>& act) {
        QTimer::singleShot(0, [act] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            act(*dialog);
            if (dialog->isVisible())
                dialog->reject();
        });
    }

private slots:
    void theGameShowsANewSpriteAndHitsANewWall() {
        DrawingIde ide;
        ide.openGame();
        const auto isInk = [&](int column, int x, int y) { return ide.shownPixel(column * 10 + x, 40 + y) == 0; };
        WAIT_FOR(isInk(23, 0, 3) && ide.view().frame > 100);
        QVERIFY(!isInk(23, 4, 0));

        ide.window().workbench()->editors()->bringForward("art.h");
        auto* margin = ide.editor()->findChild<ThumbnailMargin*>();
        QTest::mouseClick(margin, Qt::LeftButton, {}, margin->placeOf("car").center());
        const int frame = ide.view().frame;
        ide.drag({{3, 0}, {5, 0}});
        QVERIFY(ide.text().contains("10, 10,\n    0x1C, 0x00,\n"));
        WAIT_FOR(isInk(23, 3, 0) && isInk(23, 4, 0) && isInk(23, 5, 0) && !ide.view().replaying);
        QVERIFY(ide.view().frame >= frame);
        ide.photograph("sprite-editor");

        // The build that follows gives the same bytes, and leaves the game running.
        int lowestFrame = ide.view().frame;
        const QObject watcher;
        connect(&ide.window().workbench()->controller(), &MachineController::viewChanged, &watcher,
                [&] { lowestFrame = std::min(lowestFrame, ide.view().frame); });
        WAIT_FOR(ide.window().workbench()->currentProgram());
        QTest::qWait(100);
        QVERIFY(lowestFrame >= frame);

        QVERIFY(ide.panel().open("circuit"));
        ide.use("circuit");
        ide.drag({{4, 4}, {11, 4}, {19, 4}, {19, 13}, {11, 10}, {4, 13}, {4, 5}});
        // A road three wide round column 19 has its wall in column 21.
        WAIT_FOR(isInk(21, 4, 1) && isInk(20, 4, 0) && isInk(20, 0, 3));
        QVERIFY(!isInk(23, 0, 3));
        QCOMPARE(ide.textOf("mapWarning"), "");

        ide.use("pencil");
        ide.drag({{12, 3}, {12, 5}});
        WAIT_FOR(isInk(11, 4, 0) && !isInk(20, 0, 3));
        ide.drag({{8, 2}}, Qt::RightButton);
        QVERIFY(!ide.textOf("mapWarning").isEmpty());
        ide.photograph("map-editor");

        ide.use("playFromHere");
        ide.drag({{14, 4}});
        QVERIFY(ide.text("main.c").contains("#define START_COLUMN 14\n"));
        WAIT_FOR(isInk(20, 0, 3) && !isInk(11, 0, 3) && ide.view().frame < frame);
    }

    void toolsDraw_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QList<QPoint>>("path");
        QTest::addColumn<QByteArray>("rows");
        const auto add = [](const char* tool, const QList<QPoint>& path, const QByteArray& rows) {
            QTest::newRow(tool) << tool << path << rows;
        };
        add("pencil", {{0, 0}, {3, 0}, {3, 2}}, "0xF0, 0x10, 0x10, 0x00, 0x01");
        add("eraser", {{7, 4}}, "0x00, 0x00, 0x00, 0x00, 0x00");
        add("line", {{0, 0}, {7, 1}, {4, 4}}, "0x80, 0x40, 0x20, 0x10, 0x09");
        add("rectangle", {{4, 3}, {1, 0}}, "0x78, 0x48, 0x48, 0x78, 0x01");
        add("ellipse", {{0, 0}, {4, 4}}, "0x70, 0x88, 0x88, 0x88, 0x71");
        add("fill", {{2, 2}}, "0xFF, 0xFF, 0xFF, 0xFF, 0xFF");
    }

    void toolsDraw() {
        QFETCH(QString, tool);
        QFETCH(QList<QPoint>, path);
        QFETCH(QByteArray, rows);
        DrawingIde ide;
        ide.openArt(dot("0x00, 0x00, 0x00, 0x00, 0x01"));
        QVERIFY(ide.panel().open("dot"));
        ide.use(tool);
        ide.drag(path);
        QCOMPARE(ide.text(), dot(rows));
    }

    void theKeysDoItAll() {
        DrawingIde ide;
        ide.openArt(dot("0, 0, 0, 0, 0"));
        ide.press(Qt::Key_F4);
        ide.press(Qt::Key_Right);
        ide.press(Qt::Key_Space);
        QCOMPARE(ide.text(), dot("64, 0, 0, 0, 0"));
        ide.press(Qt::Key_L);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
            ide.press(key);
        QCOMPARE(ide.text(), dot("64, 112, 0, 0, 0"));
        const auto* status = ide.find("spriteEditor")->findChild<QLabel*>("cellStatus");
        QVERIFY2(status->text().endsWith("01110000 = 64+32+16 = 112 = 0x70"), qPrintable(status->text()));

        ide.press(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(ide.text(), dot("2, 14, 0, 0, 0"));
        ide.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(ide.text(), dot("14, 0, 0, 0, 2"));
        ide.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ide.text(), dot("2, 14, 0, 0, 0"));
        ide.press(Qt::Key_Escape);
        QVERIFY(ide.panel().isHidden() && ide.editor()->hasFocus());
    }

    void aSelectionKeepsWhatItPassesOver() {
        DrawingIde ide;
        ide.openArt(dot("192, 0, 3, 0, 0"));
        QVERIFY(ide.panel().open("dot"));
        ide.use("select");
        ide.drag({{0, 0}, {2, 0}});
        ide.use("copy");
        ide.drag({{0, 0}, {5, 2}});
        QCOMPARE(ide.text(), dot("0, 0, 6, 0, 0"));
        ide.use("shiftDown");
        QCOMPARE(ide.text(), dot("0, 0, 3, 6, 0"));
        ide.drag({{1, 4}});
        ide.use("paste");
        QCOMPARE(ide.text(), dot("0, 0, 3, 6, 96"));
    }

    void typingChangesThePicture() {
        DrawingIde ide;
        ide.openArt(dot("0x80, 0, 0, 0, 0"));
        QVERIFY(ide.panel().open("dot"));
        const QList<QRgb> before = ide.shownRow(0, 2);
        QVERIFY(before[0] != before[1]);
        ide.editor()->replaceContents(dot("0x40, 0, 0, 0, 0").replace("dot", "spot"));
        QTRY_COMPARE(ide.shownRow(0, 2), (QList{before[1], before[0]}));

        ide.editor()->replaceContents(dot("0x40, 1 << 3, 0, 0, 0"));
        QTRY_VERIFY(ide.textOf("assetNotice").startsWith("Read-only."));
        ide.drag({{5, 0}});
        ide.use("flipDown");
        QCOMPARE(ide.text(), dot("0x40, 1 << 3, 0, 0, 0"));
    }

    void aColourGoesToTheWholeCell() {
        DrawingIde ide;
        const QByteArray head = "// aula8: zx-cells 8x8 attributes=colours\nchar tile[] = {";
        ide.openArt(head + "128, 0, 0, 0, 0, 0, 0, 0};\nchar colours[] = {49};\n");
        QVERIFY(ide.panel().open("tile"));
        ide.choose("palette", 1 + 2); // After the bare ink comes each colour of ink: 2 is red.
        ide.drag({{1, 0}, {2, 0}});
        QCOMPARE(ide.text(), head + "224, 0, 0, 0, 0, 0, 0, 0};\nchar colours[] = {50};\n");
        ide.photograph("attributes");
    }

    void framesAndSizesChange() {
        DrawingIde ide;
        const QByteArray art = "// aula8: zx-cells 8x8\nchar walk[] = {\n  1, 2, 3, 4, 5, 6, 7, 8\n};\n";
        ide.openArt(art);
        QVERIFY(ide.panel().open("walk"));
        ide.use("addMirrored");
        QCOMPARE(numbersOf(ide.text(), "walk").mid(8), (QList{128, 64, 192, 32, 160, 96, 224, 16}));
        ide.use("movePageLater");
        QCOMPARE(numbersOf(ide.text(), "walk").mid(7, 2), (QList{16, 1}));
        ide.use("previousPage");
        ide.use("eightHeadings");
        QCOMPARE(numbersOf(ide.text(), "walk").size(), 64);
        inNextDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("width")->setValue(16);
            dialog.accept();
        });
        ide.use("resize");
        QCOMPARE(numbersOf(ide.text(), "walk").size(), 128);
        for (int step = 0; step < 4; ++step)
            ide.trigger("undo");
        QCOMPARE(ide.text(), art);
    }

    void masksAndPensChange() {
        DrawingIde ide;
        ide.openArt("// aula8: zx-cells 8x8 mask=hole\nchar ring[] = {0, 56, 40, 56, 0, 0, 0, 0};\n"
                    "char hole[] = {0, 0, 0, 0, 0, 0, 0, 0};\n"
                    "char inks[] = {0, 1, 2, 3};\n// aula8: cpc-mode1 4x8 palette=inks\n"
                    "char bar[] = {0, 0, 0, 0, 0, 0, 0, 0};\n");
        QVERIFY(ide.panel().open("ring"));
        ide.use("makeMask");
        QCOMPARE(numbersOf(ide.text(), "hole"), (QList{255, 199, 199, 199, 255, 255, 255, 255}));

        QVERIFY(ide.panel().open("bar"));
        QTimer::singleShot(0, [] {
            auto* colours = QApplication::activePopupWidget()->findChild<PictureList*>();
            colours->choose(24);
            QTest::keyClick(colours, Qt::Key_Return);
        });
        ide.use("penColour");
        QCOMPARE(numbersOf(ide.text(), "inks"), (QList{0, 24, 2, 3}));
    }

    void aTextMapIsStampedAndGivenBehaviours() {
        DrawingIde ide;
        ide.openArt("// aula8: map solid=#\nchar *room[] = {\"#*     \", \"       \"};\n");
        auto* drawings = ide.find<QMenu>("drawings");
        emit drawings->aboutToShow();
        drawings->actions().first()->trigger();
        ide.use("select");
        ide.drag({{0, 0}, {1, 0}});
        ide.use("copy");
        ide.use("stamp");
        ide.drag({{1, 1}, {5, 1}});
        QVERIFY2(ide.text().contains("\" #*#*#*\""), ide.text());

        ide.use("picker");
        ide.drag({{1, 0}});
        ide.find("behaviour")->setFocus();
        ide.type("Deadly");
        QVERIFY2(ide.text().contains("deadly=*"), ide.text());
    }

    void aLessonsLinkOpensTheEditor() {
        DrawingIde ide;
        ide.window().openLesson(findLesson("racing/01-first-sprite"));
        emit ide.window().workbench()->lessonPanel()->linkChosen(QUrl("aula8:sprite/flag"));
        ide.drag({{7, 7}});
        QVERIFY(ide.text("sprites.h").contains("0b10000001\n};"));
    }

    void oneUndoTakesBackAStepInTwoFiles() {
        DrawingIde ide;
        const Files files = {{"art.h", "// aula8: map 3x2 start=X,Y\nchar room[] = {0, 0, 0, 0, 0, 1};\n#define Y 0\n"},
                             {"main.c", "#include \"art.h\"\n#define X 0\nvoid main(void) {}\n"}};
        ide.openProject("zx-sdcc", "main.c", files);
        QVERIFY(ide.panel().open("room"));
        ide.use("setStart");
        ide.drag({{2, 1}});
        const Files moved = ide.window().workbench()->editors()->texts();
        QVERIFY(moved["art.h"].contains("Y 1") && moved["main.c"].contains("X 2"));
        ide.trigger("undo");
        QCOMPARE(ide.window().workbench()->editors()->texts(), files);
        ide.trigger("redo");
        QCOMPARE(ide.window().workbench()->editors()->texts(), moved);
    }

    void anUnknownArrayGetsAFormat() {
        DrawingIde ide;
        const QByteArray art =
            "char ball[] = {60, 126, 255, 255, 255, 255, 126, 60, 0, 24, 60, 126, 126, 60, 24, 0};\n";
        ide.openArt(art);
        QVERIFY(ide.panel().open("ball"));
        QVERIFY(!ide.find<QWidget>("formatPicker")->isHidden());
        const auto* preview = static_cast<PictureView*>(ide.find("formatPreview"));
        const QImage first = preview->image();
        ide.photograph("format-picker");
        ide.press(Qt::Key_Right);
        QVERIFY(!first.isNull() && preview->image() != first);
        QCOMPARE(ide.text(), art);
        ide.click("useFormat");
        QVERIFY2(ide.text().endsWith(art) && ide.text().count('\n') == 2 && ide.text().contains("aula8: "), ide.text());
        QVERIFY(ide.canvas().hasFocus());
    }

    void picturesGoOutAndComeIn() {
        DrawingIde ide;
        ide.openArt(dot("1, 2, 3, 4, 5"));
        QVERIFY(ide.panel().open("dot"));
        const QString path = ide.projectFolder() + "/dot.png";
        ide.panel().exportTo(path);
        WAIT_FOR(ide.textOf("assetSummary").contains("dot.png"));
        ide.use("clear");

        const auto import = [&](bool isAccepted) {
            inNextDialog([=](QDialog& dialog) {
                WAIT_FOR(dialog.findChild<QLabel*>("importOutcome")->text() != "Reading…");
                QCOMPARE(static_cast<PictureView*>(dialog.findChild<QWidget*>("importPreview"))->image().isNull(),
                         !isAccepted);
                dialog.findChild<QPushButton*>("acceptImport")->click();
            });
            ide.panel().importFrom(path);
        };
        import(true);
        QCOMPARE(ide.text(), dot("1, 2, 3, 4, 5"));
        writeFile(path, "not a picture");
        import(false);
        QCOMPARE(ide.text(), dot("1, 2, 3, 4, 5"));
    }

    void undoRestoresTheFileExactly() {
        DrawingIde ide;
        const QByteArray art =
            "\xEF\xBB\xBF/* año */ char odd[] = { 10,4, 0x0f,0 , /* x */ 0b1,64,\r\n\t0XA0,0xC0, 7,0 };\r\n"
            "// aula8: cpc-mode0 4x3\r\nchar inks[] = {0,0x0,3,4,5,6, 7,8,9,10,11,12};\r\n"
            "// aula8: map\r\nconst char *room[] = {\"#####\", \"#  *#\", \"#####\"};\r\n"
            "// aula8: circuit 5x3\r\nchar lap[] = {1,1,1,1,1, 1,0,0,0,1, 1,1,1,1,1};\r\n";
        ide.openArt(art);
        const QStringList names = {"odd", "inks", "room", "lap"};
        const QStringList tools = {"pencil", "eraser", "line", "rectangle", "ellipse", "fill", "select"};
        const QStringList commands = {"nextPaint", "flipAcross",    "shiftDown", "cut",
                                      "paste",     "duplicatePage", "filled"};
        const auto pick = [](const QStringList& list) { return list[*rc::gen::inRange<int>(0, list.size())]; };
        int changes = 0;
        VERIFY_PROPERTY([&] {
            QByteArrayList history{ide.text()};
            const auto note = [&] {
                if (ide.text() != history.last())
                    history << ide.text();
            };
            RC_ASSERT(ide.panel().open(pick(names)));
            for (int strokes = *rc::gen::inRange(1, 5); strokes > 0; --strokes) {
                QList<QPoint> path(*rc::gen::inRange(1, 4));
                for (QPoint& cell : path)
                    cell = {*rc::gen::inRange(0, 4), *rc::gen::inRange(0, 3)};
                ide.use(pick(tools));
                ide.drag(path, *rc::gen::element(Qt::LeftButton, Qt::LeftButton, Qt::RightButton));
                note();
                ide.use(pick(commands));
                note();
            }
            changes += history.size() - 1;
            for (history.removeLast(); !history.isEmpty(); history.removeLast()) {
                ide.editor()->undo();
                RC_ASSERT(ide.text().toStdString() == history.last().toStdString());
            }
            RC_ASSERT(ide.text() == art && !ide.editor()->isUndoAvailable());
        });
        QVERIFY(changes > 100);
    }
};

AULA8_SUITE(DrawingTest)
#include "drawing_test.moc"
