#include "app/inspectors/inspector.h"

namespace aula8 {

Inspector::Inspector(InspectorContext& context) : m_context(context) {
    connect(&context, &InspectorContext::buildChanged, this, [this] {
        m_missedBuild = !m_watching;
        if (m_watching)
            takeBuild();
    });
    connect(&controller(), &MachineController::viewChanged, this, [this] {
        if (m_watching)
            refresh();
    });
}

void Inspector::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(m_watching, true))
        return;
    if (std::exchange(m_missedBuild, false))
        takeBuild();
    watch(true);
    refresh();
}

void Inspector::hideEvent(QHideEvent* /*event*/) {
    if (std::exchange(m_watching, false))
        watch(false);
}

} // namespace aula8
