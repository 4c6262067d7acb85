#pragma once

#include "app/inspectors/inspector.h"
#include "app/machine/control/machine_controller.h"

#include <QFrame>

class QHBoxLayout;
class QStackedWidget;

namespace aula8 {

/// A button for each inspector, and under them the one that is open, if any. Its actions() go in the View menu.
class InspectorArea : public QFrame {
    Q_OBJECT

public:
    explicit InspectorArea(MachineController& controller);

    void setDebugInfo(const DebugInfo& info);
    /// Returns false where no inspector has that id.
    bool open(const QString& id, const QString& expression);

signals:
    void openChanged(bool open);

private:
    void add(const QString& id, const QString& title, const QKeySequence& shortcut, Inspector* inspector);
    void showChosen();

    QHBoxLayout* m_buttons;
    QStackedWidget* m_pages;
    QActionGroup* m_choice;
    QMap<QAction*, Inspector*> m_inspectors;
};

} // namespace aula8
