#include "tests/app/ide.h"

#include "app/appearance/theme.h"
#include "app/machine/panel/screen_view.h"
#include "app/support/language.h"
#include "app/support/preferences.h"
#include "app/window/workbench.h"

#include <QApplication>
#include <QLabel>
#include <QTextDocumentFragment>
#include <QtTest>

namespace aula8::test {

Ide::Ide() {
    QSettings().clear();
    preferences::workspace.set(m_folder.filePath("workspace"));
    preferences::muted.set(true);
    restart();
}

void Ide::restart() {
    if (m_window)
        QVERIFY(m_window->close());
    m_window.reset();
    installTranslations();
    applyTheme();
    m_window = std::make_unique<MainWindow>();
    m_window->resume();
    m_window->showNormal();
    m_window->resize(1366, 740);
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void Ide::openProject(const QString& target, const QString& source, const Files& files) {
    writeFiles(projectFolder(), files);
    Project{projectFolder(), target, {source}}.save();
    m_window->openPath(projectFolder());
    QCoreApplication::processEvents();
}

CodeEditor* Ide::editor() const {
    return m_window->workbench()->editors()->currentEditor();
}

const MachineView& Ide::view() const {
    return m_window->workbench()->controller().view();
}

QRgb Ide::shownPixel(int x, int y) const {
    if (view().picture.isNull())
        return 0xFF000000;
    auto* screen = find<ScreenView>("screen");
    const QPointF at = screen->paperToWidget().map(QPointF(x + 0.5, y + 0.5));
    return screen->grab(QRect(qFloor(at.x()), qFloor(at.y()), 1, 1)).toImage().pixel(0, 0) & 0xFFFFFF;
}

QString Ide::textOf(const QString& labelName) const {
    const auto* label = find<QLabel>(labelName);
    if (!label || !label->isVisible())
        return {};
    return label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                                               : label->text();
}

void Ide::click(const QString& name) {
    QWidget* widget = find(name);
    QVERIFY2(widget && widget->isVisible(), qPrintable(name));
    QTest::mouseClick(widget, Qt::LeftButton);
    QCoreApplication::processEvents();
}

void Ide::trigger(const QString& actionName) {
    QAction* action = find<QAction>(actionName);
    action = action ? action : m_window->findChild<QAction*>(actionName);
    QVERIFY2(action && action->isEnabled(), qPrintable(actionName));
    action->trigger();
    QCoreApplication::processEvents();
}

void Ide::type(const QString& text) {
    for (const QChar character : text)
        if (character == '\n')
            press(Qt::Key_Return);
        else
            QTest::keyClick(QApplication::focusWidget(), character.toLatin1());
}

void Ide::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

void Ide::photograph(const QString& name) {
    if (const QString folder = qEnvironmentVariable("AULA8_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(300);
        m_window->grab().save(folder + '/' + name + ".png");
    }
}

} // namespace aula8::test
