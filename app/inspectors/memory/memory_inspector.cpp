#include "app/inspectors/memory/memory_inspector.h"

#include "app/appearance/widgets.h"
#include "app/inspectors/memory/hex_view.h"
#include "compilers/debuginfo/expression.h"
#include "compilers/support/error.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace aula8 {

MemoryInspector::MemoryInspector(InspectorContext& context)
    : Inspector(context), m_wanted(new QLineEdit), m_completions(new QStringListModel(this)), m_hex(new HexView),
      m_description(wrappingLabel()) {
    m_wanted->setObjectName("memoryGoTo");
    m_wanted->setPlaceholderText(tr("Go to a name or an address, such as $4000"));
    m_wanted->setAccessibleName(m_wanted->placeholderText());
    m_wanted->setCompleter(new QCompleter(m_completions, this));
    m_description->setObjectName("memoryDescription");
    setLayout(column({m_wanted, m_hex, m_description}, 0, 4));

    connect(m_wanted, &QLineEdit::returnPressed, this, &MemoryInspector::goToWanted);
    connect(m_wanted->completer(), qOverload<const QString&>(&QCompleter::activated), this, &MemoryInspector::reveal);
    connect(m_hex, &HexView::cursorMoved, this, [this] {
        m_problem.clear();
        describeCursor();
    });
}

void MemoryInspector::takeBuild() {
    const DebugInfo& info = context().debugInfo();
    m_hex->setSymbols(info.symbols);
    QStringList names;
    for (const Symbol& symbol : info.symbols)
        names << symbol.name;
    names.sort();
    m_completions->setStringList(names);
    m_mustFindWanted = !m_wanted->text().isEmpty() || m_mustFindWanted;
}

void MemoryInspector::reveal(const QString& expression) {
    m_wanted->setText(expression);
    m_mustFindWanted = true;
    refresh();
}

void MemoryInspector::watch(bool watching) {
    controller().watchMemory(watching);
    m_hex->setMemory({}, 0);
}

void MemoryInspector::refresh() {
    const MachineView& view = controller().view();
    if (!isWatching() || view.memory.empty())
        return;
    m_hex->setMemory(view.memory, view.frame);
    if (std::exchange(m_mustFindWanted, false))
        goToWanted();
    describeCursor();
}

void MemoryInspector::goToWanted() {
    const Bytes& memory = controller().view().memory;
    if (memory.empty())
        return;
    QString wanted = m_wanted->text().trimmed();
    if (wanted.isEmpty()) {
        const auto first = std::ranges::find_if(context().debugInfo().symbols, [](const Symbol& symbol) {
            return symbol.kind == Symbol::Kind::Variable && !symbol.location.file.isEmpty();
        });
        wanted = first == context().debugInfo().symbols.end() ? "0" : first->name;
    }
    try {
        const Value value =
            evaluate(wanted, context().debugInfo(), [&](std::uint16_t address) { return memory[address]; });
        const double address = value.address ? *value.address : value.number.value_or(-1);
        if (address < 0 || address > 0xffff)
            throw Error(tr("Addresses go from 0 to 65535 ($FFFF)."));
        m_hex->select(static_cast<std::uint16_t>(address), value.address && value.type ? value.type->size : 0);
    } catch (const Error& error) {
        m_problem = explain(error);
    }
    describeCursor();
}

void MemoryInspector::describeCursor() {
    const Bytes& memory = controller().view().memory;
    if (!m_problem.isEmpty() || memory.empty()) {
        m_description->setText(m_problem);
        return;
    }
    const std::uint16_t address = m_hex->cursorAddress();
    m_description->setText(tr("%1 at $%2 holds %3, or %4 in binary")
                               .arg(nameOf(address), QString::asprintf("%04X", address),
                                    QString::number(memory[address]),
                                    QString::number(memory[address], 2).rightJustified(8, '0')));
}

QString MemoryInspector::nameOf(std::uint16_t address) const {
    for (const Symbol& symbol : context().debugInfo().symbols) {
        const int offset = address - symbol.address;
        if (offset == 0)
            return symbol.name;
        if (offset > 0 && symbol.kind == Symbol::Kind::Variable && offset < symbol.type->size)
            return QString("%1 + %2").arg(symbol.name).arg(offset);
    }
    for (const MemoryRegion& region : controller().description()->regions)
        if (address >= region.first && address <= region.last)
            return translated({region.name});
    return tr("The byte");
}

} // namespace aula8
