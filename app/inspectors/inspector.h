#pragma once

#include "app/inspectors/inspector_context.h"
#include "app/machine/panel/screen_overlay.h"

#include <QWidget>

namespace aula8 {

/// A view into the running program. It costs nothing while it is hidden, and is the screen's overlay while it shows.
class Inspector : public QWidget, public ScreenOverlay {
public:
    explicit Inspector(InspectorContext& context);

    /// Whether the program that runs now offers what this looks at.
    virtual bool applies() const { return controller().hasMemory(); }
    /// Brings a symbol or an expression into view.
    virtual void reveal(const QString& /*subject*/) {}

protected:
    InspectorContext& context() const { return m_context; }
    MachineController& controller() const { return m_context.controller(); }
    bool isWatching() const { return m_watching; }

    /// Called with true when it appears and with false when it goes: the place to ask the controller for what it needs.
    virtual void watch(bool /*watching*/) {}
    /// These two are called only while it shows: for a new build (or on appearing after one), and for each new view.
    virtual void takeBuild() {}
    virtual void refresh() {}

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    InspectorContext& m_context;
    bool m_watching = false;
    bool m_missedBuild = true;
};

} // namespace aula8
