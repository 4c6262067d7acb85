#include "app/inspectors/inspector_area.h"

#include "app/appearance/widgets.h"
#include "app/inspectors/memory/memory_inspector.h"

#include <QActionGroup>
#include <QStackedWidget>

namespace aula8 {

InspectorArea::InspectorArea(MachineController& controller)
    : m_buttons(row({withRole(plainLabel(tr("Look inside:")), "muted")})), m_pages(new QStackedWidget),
      m_choice(new QActionGroup(this)) {
    withRole(this, "card");
    m_choice->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    add("memory", tr("&Memory"), Qt::CTRL | Qt::Key_M, new MemoryInspector(controller));
    m_buttons->addStretch();
    m_buttons->setContentsMargins(4, 0, 0, 0);
    QVBoxLayout* layout = column({framed(m_buttons), m_pages}, 6, 4);
    layout->setStretchFactor(m_pages, 1);
    setLayout(layout);
    showChosen();

    connect(m_choice, &QActionGroup::triggered, this, &InspectorArea::showChosen);
    connect(&controller, &MachineController::machineChanged, this, [this] {
        for (auto entry = m_inspectors.begin(); entry != m_inspectors.end(); ++entry)
            entry.key()->setEnabled(entry.value()->applies());
    });
}

void InspectorArea::add(const QString& id, const QString& title, const QKeySequence& shortcut, Inspector* inspector) {
    QAction* action = makeAction(m_choice, id, title, shortcut);
    action->setCheckable(true);
    m_choice->addAction(action);
    addAction(action);
    m_buttons->addWidget(toolButton(action));
    m_pages->addWidget(inspector);
    m_inspectors[action] = inspector;
}

void InspectorArea::setDebugInfo(const DebugInfo& info) {
    for (Inspector* inspector : std::as_const(m_inspectors))
        inspector->setDebugInfo(info);
}

bool InspectorArea::open(const QString& id, const QString& expression) {
    QAction* action = id.isEmpty() ? nullptr : m_choice->findChild<QAction*>(id);
    if (!action)
        return false;
    action->setChecked(true);
    showChosen();
    if (!expression.isEmpty())
        m_inspectors[action]->reveal(expression);
    return true;
}

void InspectorArea::showChosen() {
    Inspector* chosen = m_inspectors.value(m_choice->checkedAction());
    const bool wasOpen = !m_pages->isHidden();
    if (chosen)
        m_pages->setCurrentWidget(chosen);
    m_pages->setVisible(chosen);
    setMaximumHeight(chosen ? QWIDGETSIZE_MAX : sizeHint().height());
    if (wasOpen != (chosen != nullptr))
        emit openChanged(chosen);
}

} // namespace aula8
