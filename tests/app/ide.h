#pragma once

#include "app/editor/editor_tabs.h"
#include "app/machine/control/machine_view.h"
#include "app/window/main_window.h"

#include <QTemporaryDir>

namespace aula8::test {

/// Builds include a runtime's first compile, on a machine that may be busy.
constexpr int patience = 60'000;

#define WAIT_FOR(...) QTRY_VERIFY_WITH_TIMEOUT((__VA_ARGS__), aula8::test::patience)

/// The real window with new settings and an empty workspace, driven as a user would. AULA8_SCREENSHOTS names a folder
/// for the pictures that photograph() takes.
class Ide {
public:
    Ide();

    /// Closes the window and opens a new one, as the next start of the program does.
    void restart();
    /// Writes the files, with an aula8.toml that lists the first, and opens their folder.
    void openProject(const QString& target, const QString& source, const Files& files);
    QString projectFolder() const { return m_folder.filePath("año nuevo"); }

    MainWindow& window() { return *m_window; }
    CodeEditor* editor() const;
    const MachineView& view() const;
    /// 0xRRGGBB, from the corner inside the border, as the screen widget paints it.
    QRgb shownPixel(int x, int y) const;

    /// Null unless it is in the page that shows now.
    template <typename Widget = QWidget>
    Widget* find(const QString& name) const {
        return m_window->centralWidget()->findChild<Widget*>(name);
    }
    QString textOf(const QString& labelName) const;

    void click(const QString& name);
    void trigger(const QString& actionName);
    /// Keys go to whichever widget has the focus.
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void photograph(const QString& name);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace aula8::test
