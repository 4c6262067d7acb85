#pragma once

#include "app/inspectors/inspector.h"

class QLabel;
class QLineEdit;
class QStringListModel;

namespace aula8 {

class HexView;

class MemoryInspector : public Inspector {
    Q_OBJECT

public:
    explicit MemoryInspector(InspectorContext& context);

    void reveal(const QString& expression) override;

protected:
    void watch(bool watching) override;
    void takeBuild() override;
    void refresh() override;

private:
    void goToWanted();
    void describeCursor();
    QString nameOf(std::uint16_t address) const;

    QLineEdit* m_wanted;
    QStringListModel* m_completions;
    HexView* m_hex;
    QLabel* m_description;
    QString m_problem;
    /// A new build can move a symbol, and memory to find it in arrives a moment later.
    bool m_mustFindWanted = true;
};

} // namespace aula8
