#include "tests/app/inspectors/inspection.h"

#include "app/editor/code_editor.h"
#include "app/machine/panel/screen_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>

namespace aula8::test {

void Inspection::run(const QString& target, const QString& sample, int frames) {
    run(target, sample, {{sample, readFile(AULA8_SOURCE_DIR "/tests/data/inspectors/" + sample)}}, frames);
}

void Inspection::run(const QString& target, const QString& source, const Files& files, int frames) {
    m_source = source;
    m_text = files[source];
    openProject(target, source, files);
    WAIT_FOR(view().frame >= frames);
}

QString Inspection::lineWith(const QByteArray& mark) const {
    return QString("%1:%2").arg(m_source).arg(m_text.left(m_text.indexOf(mark)).count('\n') + 1);
}

QString Inspection::cursorLine() const {
    int line = 0;
    int column = 0;
    editor()->getCursorPosition(&line, &column);
    return QString("%1:%2").arg(m_source).arg(line + 1);
}

QPoint Inspection::widgetPoint(int x, int y) const {
    return find<ScreenView>("screen")->paperToWidget().map(QPointF(x + 0.5, y + 0.5)).toPoint();
}

void Inspection::clickPixel(int x, int y) {
    QTest::mouseClick(find("screen"), Qt::LeftButton, {}, widgetPoint(x, y));
}

void Inspection::hoverPixel(int x, int y) {
    QMouseEvent move(QEvent::MouseMove, widgetPoint(x, y), QPointF(), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(find("screen"), &move);
}

void Inspection::follow(const QString& label, const QString& text) {
    auto* notes = find<QLabel>(label);
    const auto link = QRegularExpression("href=\"([^\"]*)\">" + QRegularExpression::escape(text)).match(notes->text());
    QVERIFY2(link.hasMatch(), qPrintable(notes->text()));
    emit notes->linkActivated(link.captured(1));
}

void Inspection::fillIn(const QString& field, const QString& text) {
    QVERIFY2(find(field)->isVisible(), qPrintable(field));
    QTest::keyClick(find(field), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(find(field), text);
    // The list of completions would keep the keys.
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->hide();
    QTest::keyClick(find(field), Qt::Key_Return);
}

void Inspection::choose(const QString& comboBox, const QString& text) {
    auto* choice = find<QComboBox>(comboBox);
    const int index = choice->findText(text, Qt::MatchContains);
    QVERIFY2(index >= 0, qPrintable(text));
    choice->showPopup();
    choice->view()->setCurrentIndex(choice->model()->index(index, 0));
    QTest::keyClick(choice->view(), Qt::Key_Return);
    QCOMPARE(choice->currentIndex(), index);
    window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
}

void Inspection::hold(Qt::Key key, int frames) {
    QWidget* screen = find("screen");
    screen->setFocus();
    const int end = view().frame + frames;
    QTest::keyPress(screen, key);
    WAIT_FOR(view().frame >= end);
    QTest::keyRelease(screen, key);
}

} // namespace aula8::test
