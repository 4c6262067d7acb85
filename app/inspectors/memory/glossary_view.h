#pragma once

#include "app/machine/control/machine_view.h"

#include <QTreeWidget>

namespace aula8 {

/// The entry that covers an address, or null.
const GlossaryEntry* glossaryEntryAt(const MachineView& view, std::uint16_t address);
/// Its meaning, and what each group of its bits holds now.
QString explainEntry(const GlossaryEntry& entry, const MachineView& view);

/// The machine's system variables and chip registers, with their values. It needs memory and chips.
class GlossaryView : public QTreeWidget {
    Q_OBJECT

public:
    GlossaryView();

    void setView(const MachineView& view);
    /// Null for none.
    const GlossaryEntry* chosen() const;
    void choose(const GlossaryEntry& entry);

private:
    const Anatomy* m_anatomy = nullptr;
    QList<const GlossaryEntry*> m_entries; ///< By row.
};

} // namespace aula8
