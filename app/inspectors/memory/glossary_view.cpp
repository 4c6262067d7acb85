#include "app/inspectors/memory/glossary_view.h"

#include "app/inspectors/common/notes.h"
#include "compilers/support/error.h"

#include <QHeaderView>

#include <bit>

namespace aula8 {
namespace {

/// Empty where this machine has no such chip. A chip's own copy comes first, as some registers cannot be read back.
ByteView bytesOfEntry(const GlossaryEntry& entry, const MachineView& view) {
    for (const ChipState& chip : view.chips) {
        const bool isMapped = entry.chip.empty() && chip.address;
        const int index = isMapped ? entry.address - *chip.address : chip.name == entry.chip ? entry.address : -1;
        if (index >= 0 && index + entry.size <= std::ssize(chip.values))
            return ByteView(chip.values).subspan(index, entry.size);
    }
    return entry.chip.empty() && !view.memory.empty() ? ByteView(view.memory).subspan(entry.address, entry.size)
                                                      : ByteView();
}

QString spellEntryValue(ByteView bytes) {
    if (bytes.size() <= 2)
        return bytes.empty() ? QString() : QString::number(bytes[0] | (bytes.size() == 2 ? bytes[1] << 8 : 0));
    return QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray().toHex(' ').toUpper();
}

} // namespace

const GlossaryEntry* glossaryEntryAt(const MachineView& view, std::uint16_t address) {
    if (view.anatomy)
        for (const GlossaryEntry& entry : view.anatomy->glossary)
            if (entry.chip.empty() && AddressRange{entry.address, entry.size}.contains(address))
                return &entry;
    return nullptr;
}

QString explainEntry(const GlossaryEntry& entry, const MachineView& view) {
    const ByteView bytes = bytesOfEntry(entry, view);
    QStringList fields;
    for (const GlossaryEntry::Bits& bits : entry.bits)
        if (!bytes.empty())
            fields << QString("%1: %2")
                          .arg(translated({bits.meaning}))
                          .arg((bytes[0] & bits.mask) >> std::countr_zero(bits.mask));
    return translated({entry.meaning}) + (fields.isEmpty() ? QString() : " (" + fields.join(", ") + ')');
}

GlossaryView::GlossaryView() {
    setObjectName("glossaryView");
    setAccessibleName(tr("System variables and chip registers"));
    setColumnCount(4);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void GlossaryView::setView(const MachineView& view) {
    if (!view.anatomy || view.chips.empty())
        return;
    if (std::exchange(m_anatomy, view.anatomy) != view.anatomy) {
        clear();
        m_entries.clear();
        for (const GlossaryEntry& entry : view.anatomy->glossary)
            if (entry.chip.empty() || !bytesOfEntry(entry, view).empty())
                m_entries << &entry;
        std::ranges::sort(m_entries, {},
                          [](const GlossaryEntry* entry) { return std::tie(entry->chip, entry->address); });
        for (const GlossaryEntry* entry : std::as_const(m_entries)) {
            const QString place = entry->chip.empty() ? notes::address(entry->address) : entry->chip.c_str();
            addTopLevelItem(new QTreeWidgetItem({entry->name.c_str(), place, {}, translated({entry->meaning})}));
        }
        resizeColumnToContents(0);
        resizeColumnToContents(1);
        setColumnWidth(2, fontMetrics().horizontalAdvance("00 00 000"));
    }
    for (int row = 0; row < m_entries.size(); ++row)
        topLevelItem(row)->setText(2, spellEntryValue(bytesOfEntry(*m_entries[row], view)));
}

const GlossaryEntry* GlossaryView::chosen() const {
    return m_entries.value(currentIndex().row());
}

void GlossaryView::choose(const GlossaryEntry& entry) {
    setCurrentItem(topLevelItem(static_cast<int>(m_entries.indexOf(&entry))));
}

} // namespace aula8
