#include "tests/app/assets/drawing_ide.h"

#include "app/assets/editors/art_editor.h"
#include "app/window/workbench.h"

#include <QApplication>
#include <QtTest>

namespace aula8::test {

void DrawingIde::openGame(const QByteArray& moreArt) {
    Files files = readFolder(AULA8_SOURCE_DIR "/tests/data/editors");
    files["art.h"] += moreArt;
    openProject("zx-sdcc", "main.c", files);
}

void DrawingIde::openArt(const QByteArray& text, const QString& target) {
    openProject(target, "main.c", {{"main.c", "#include \"art.h\"\nvoid main(void) { for (;;); }\n"}, {"art.h", text}});
}

assets::AssetPanel& DrawingIde::panel() {
    return *window().workbench()->assetPanel();
}

QByteArray DrawingIde::text(const QString& file) {
    return window().workbench()->editors()->fileContents(file);
}

QWidget& DrawingIde::openEditor() {
    for (assets::ArtEditor* editor : panel().findChildren<assets::ArtEditor*>())
        if (editor->isVisible())
            return *editor;
    qFatal("No drawing is open.");
}

assets::Canvas& DrawingIde::canvas() {
    return *openEditor().findChild<assets::Canvas*>();
}

void DrawingIde::use(const QString& actionName) {
    openEditor().findChild<QAction*>(actionName)->trigger();
}

void DrawingIde::choose(const QString& listName, int index) {
    openEditor().findChild<assets::PictureList*>(listName)->choose(index);
}

void DrawingIde::drag(const QList<QPoint>& cells, Qt::MouseButton button) {
    QCoreApplication::processEvents();
    QWidget* viewport = canvas().viewport();
    const auto placeOf = [&](QPoint cell) { return viewport->mapTo(&window(), canvas().cellRect(cell).center()); };
    QWindow* target = window().windowHandle();
    QTest::mousePress(target, button, {}, placeOf(cells.first()));
    for (const QPoint cell : cells.mid(1))
        QTest::mouseMove(target, placeOf(cell));
    QTest::mouseRelease(target, button, {}, placeOf(cells.last()));
}

QList<QRgb> DrawingIde::shownRow(int y, int width) {
    QCoreApplication::processEvents();
    const QImage shown = canvas().viewport()->grab().toImage();
    QList<QRgb> row;
    for (int x = 0; x < width; ++x)
        row << (shown.pixel(canvas().cellRect({x, y}).center()) & 0xFFFFFF);
    return row;
}

QList<int> numbersOf(const QString& text, const QString& array) {
    const QString body = QRegularExpression("\\b" + array + R"(\[\w*\]\s*=\s*\{([^}]*))").match(text).captured(1);
    QList<int> numbers;
    for (const QString& literal : body.split(','))
        numbers << literal.trimmed().toInt(nullptr, 0);
    return numbers;
}

} // namespace aula8::test
