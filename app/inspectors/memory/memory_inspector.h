#pragma once

#include "app/inspectors/inspector.h"
#include "app/machine/control/machine_controller.h"

class QLabel;
class QLineEdit;
class QStringListModel;

namespace aula8 {

class HexView;

class MemoryInspector : public Inspector {
    Q_OBJECT

public:
    explicit MemoryInspector(MachineController& controller);

    bool applies() const override { return m_controller.hasMemory(); }
    void setDebugInfo(const DebugInfo& info) override;
    void reveal(const QString& expression) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void goToWanted();
    void describeCursor();
    QString nameOf(std::uint16_t address) const;

    MachineController& m_controller;
    DebugInfo m_debugInfo;
    QLineEdit* m_wanted;
    QStringListModel* m_completions;
    HexView* m_hex;
    QLabel* m_description;
    QString m_problem;
    /// A new build can move a symbol, and memory to find it in arrives a moment later.
    bool m_mustFindWanted = true;
    bool m_watching = false;
};

} // namespace aula8
