#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace aula8 {

/// Gives a widget one of the looks of resources/style/window.qss.
template <typename Widget>
Widget* withRole(Widget* widget, const char* role) {
    widget->setProperty("role", role);
    return widget;
}

/// A label that never reads its text as markup, as it may be a user's.
QLabel* plainLabel(const QString& text = {});
QLabel* wrappingLabel(const QString& text = {});
/// Shows what stands between `backquotes` as code. Nothing else in the text is markup.
QLabel* labelWithCode(const QString& text);
QLabel* headingLabel(const QString& text, double scale);
QLabel* iconLabel(const QIcon& icon);

/// Text for a button, tab or menu, where a lone '&' would mark a shortcut.
QString withoutMnemonic(QString text);

QToolButton* toolButton(QAction* action);

/// A layout of `widgets`, where a null one is stretch.
QHBoxLayout* row(std::initializer_list<QWidget*> widgets, int margin = 0, int spacing = 6);
QVBoxLayout* column(std::initializer_list<QWidget*> widgets, int margin = 0, int spacing = 6);

/// A frame that holds `layout`, with the look of `role`.
QFrame* framed(QLayout* layout, const char* role = "");

/// `content` behind an icon, whose `meaning` is there for those who cannot see it.
QWidget* markedRow(const QIcon& mark, const QString& meaning, QWidget* content);

/// An action whose tool tip names its shortcut.
QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QKeySequence& shortcut = {},
                    const QIcon& icon = {});

} // namespace aula8
