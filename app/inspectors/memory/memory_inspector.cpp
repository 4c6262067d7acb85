#include "app/inspectors/memory/memory_inspector.h"

#include "app/appearance/widgets.h"
#include "app/inspectors/memory/bitmap_view.h"
#include "app/inspectors/memory/glossary_view.h"
#include "app/inspectors/memory/hex_view.h"
#include "app/inspectors/memory/memory_map.h"
#include "compilers/debuginfo/expression.h"
#include "compilers/support/error.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QStackedWidget>
#include <QStringListModel>

namespace aula8 {

constexpr int memoryEncodingRole = Qt::UserRole + 1;

MemoryInspector::MemoryInspector(InspectorContext& context)
    : Inspector(context), m_wanted(new QLineEdit), m_completions(new QStringListModel(this)),
      m_viewChoice(new QComboBox), m_bankChoice(new QComboBox), m_views(new QStackedWidget), m_hex(new HexView),
      m_bitmap(new BitmapView), m_map(new MemoryMap), m_glossary(new GlossaryView), m_description(wrappingLabel()),
      m_notes(new notes::Label(context, "memoryNotes")) {
    m_wanted->setObjectName("memoryGoTo");
    m_wanted->setPlaceholderText(tr("Name or address"));
    m_wanted->setToolTip(tr("Go to a name or an address, such as $4000"));
    m_wanted->setAccessibleName(m_wanted->toolTip());
    m_wanted->setCompleter(new QCompleter(m_completions, this));
    m_viewChoice->setObjectName("memoryView");
    m_viewChoice->setAccessibleName(tr("Show memory as"));
    m_bankChoice->setObjectName("memoryBank");
    m_bankChoice->setAccessibleName(tr("Bank"));
    for (QComboBox* choice : {m_viewChoice, m_bankChoice}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(9);
        choice->setToolTip(choice->accessibleName());
    }
    m_description->setObjectName("memoryDescription");
    for (QWidget* view : std::initializer_list<QWidget*>{m_hex, m_bitmap, m_map, m_glossary})
        m_views->addWidget(view);
    m_views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* layout =
        column({framed(row({m_wanted, m_viewChoice, m_bankChoice}, 0, 4)), m_views, m_description, m_notes}, 0, 2);
    layout->setStretchFactor(m_views, 1);
    setLayout(layout);
    connectViews();
}

void MemoryInspector::connectViews() {
    connect(m_wanted, &QLineEdit::returnPressed, this, &MemoryInspector::goToWanted);
    connect(m_wanted->completer(), qOverload<const QString&>(&QCompleter::activated), this, &MemoryInspector::reveal);
    connect(m_viewChoice, &QComboBox::currentIndexChanged, this, &MemoryInspector::showView);
    connect(m_bankChoice, &QComboBox::activated, this, [this](int index) {
        m_hex->setMemory({}, 0);
        refresh();
        if (index > 0)
            m_hex->select(m_bankChoice->itemData(index).toInt(), 0);
    });
    connect(m_hex, &HexView::cursorMoved, this, [this] {
        m_problem.clear();
        m_writer.clear();
        m_question.cancel();
        refresh();
    });
    connect(m_hex, &HexView::byteTyped, this, &MemoryInspector::edit);
    connect(m_map, &MemoryMap::addressChosen, this, [this](std::uint16_t address) { m_hex->select(address, 0); });
    connect(m_glossary, &QTreeWidget::currentItemChanged, this, [this] {
        if (const GlossaryEntry* entry = m_glossary->chosen(); entry && entry->chip.empty())
            m_hex->select(entry->address, entry->size);
        describeCursor();
    });
    connect(m_notes, &notes::Label::actionChosen, this, &MemoryInspector::askWhoWrote);
    connect(&m_question, &QFutureWatcherBase::finished, this, &MemoryInspector::tellWhoWrote);
    connect(&controller(), &MachineController::machineChanged, this, &MemoryInspector::takeMachine);
}

void MemoryInspector::takeMachine() {
    const QString family = controller().description()->family.c_str();
    m_viewChoice->clear();
    const auto offer = [&](const QString& title, QWidget* view, TextEncoding encoding = TextEncoding::Ascii) {
        m_viewChoice->addItem(title, m_views->indexOf(view));
        m_viewChoice->setItemData(m_viewChoice->count() - 1, static_cast<int>(encoding), memoryEncodingRole);
    };
    offer(tr("Hex and ASCII"), m_hex);
    if (family == "c64") {
        offer(tr("Hex and PETSCII"), m_hex, TextEncoding::Petscii);
        offer(tr("Hex and screen codes"), m_hex, TextEncoding::ScreenCodes);
    }
    offer(tr("Pixels"), m_bitmap);
    offer(tr("Map and heat"), m_map);
    offer(tr("System names"), m_glossary);
    m_viewChoice->view()->setMinimumWidth(m_viewChoice->view()->sizeHintForColumn(0));
    m_bankChoice->clear();
    m_bitmap->setFamily(family);
}

void MemoryInspector::showView() {
    const bool wasMap = m_views->currentWidget() == m_map;
    m_views->setCurrentIndex(m_viewChoice->currentData().toInt());
    if (isWatching() && wasMap != (m_views->currentWidget() == m_map))
        controller().watch(Watch::Trace, !wasMap);
    m_hex->setEncoding(static_cast<TextEncoding>(m_viewChoice->currentData(memoryEncodingRole).toInt()));
    refresh();
}

void MemoryInspector::takeBuild() {
    takeNames();
    m_writer.clear();
    m_mustFindWanted = !m_wanted->text().isEmpty() || m_mustFindWanted;
}

void MemoryInspector::takeNames() {
    QMultiMap<int, QString> shown;
    QStringList all;
    for (const Symbol& symbol : context().debugInfo().symbols) {
        all << symbol.name;
        if (!symbol.location.file.isEmpty())
            shown.insert(symbol.address, symbol.name);
    }
    if (m_anatomy)
        for (const GlossaryEntry& entry : m_anatomy->glossary)
            if (entry.chip.empty())
                all << *shown.insert(entry.address, entry.name.c_str());
    all.sort();
    m_completions->setStringList(all);
    m_hex->setNames(shown);
}

void MemoryInspector::reveal(const QString& expression) {
    m_wanted->setText(expression);
    m_mustFindWanted = true;
    m_bankChoice->setCurrentIndex(0);
    if (m_views->currentWidget() != m_bitmap)
        m_viewChoice->setCurrentIndex(m_views->currentWidget() == m_hex ? m_viewChoice->currentIndex() : 0);
    refresh();
}

void MemoryInspector::watch(bool watching) {
    for (const Watch part : {Watch::Memory, Watch::Banks, Watch::Chips})
        controller().watch(part, watching);
    if (m_views->currentWidget() == m_map)
        controller().watch(Watch::Trace, watching);
    m_hex->setMemory({}, 0);
}

bool MemoryInspector::showsCpuMemory() const {
    return m_bankChoice->currentIndex() <= 0;
}

void MemoryInspector::takeBank() {
    const MachineView& view = controller().view();
    if (m_bankChoice->count() != std::ssize(view.banks) + 1 && !view.banks.empty()) {
        m_bankChoice->clear();
        m_bankChoice->addItem(tr("As paged in"));
        for (const MemoryBank& bank : view.banks)
            m_bankChoice->addItem(translated(bank.name));
        m_bankChoice->view()->setMinimumWidth(m_bankChoice->view()->sizeHintForColumn(0));
    }
    m_bankChoice->setVisible(m_bankChoice->count() > 1);
    for (int index = 0; index < std::ssize(view.banks); ++index)
        m_bankChoice->setItemData(index + 1, view.banks[index].address);
    m_shown = view.memory;
    if (showsCpuMemory() || view.banks.empty())
        return;
    const MemoryBank& bank = view.banks[m_bankChoice->currentIndex() - 1];
    std::ranges::fill(m_shown, 0);
    std::copy_n(bank.bytes.begin(), std::min(bank.bytes.size(), m_shown.size() - bank.address),
                m_shown.begin() + bank.address);
}

void MemoryInspector::refresh() {
    const MachineView& view = controller().view();
    if (!isWatching() || view.memory.empty())
        return;
    if (std::exchange(m_anatomy, view.anatomy) != view.anatomy)
        takeNames();
    takeBank();
    m_hex->setMemory(m_shown, view.frame);
    if (std::exchange(m_mustFindWanted, false))
        goToWanted();

    m_map->setCursorAddress(m_hex->cursorAddress());
    if (m_views->currentWidget() == m_bitmap)
        m_bitmap->setBytes(ByteView(m_shown).subspan(m_hex->cursorAddress()));
    else if (m_views->currentWidget() == m_map)
        m_map->setView(view);
    else if (m_views->currentWidget() == m_glossary)
        m_glossary->setView(view);
    describeCursor();
}

void MemoryInspector::goToWanted() {
    const Bytes& memory = controller().view().memory;
    const DebugInfo& info = context().debugInfo();
    if (memory.empty())
        return;
    QString wanted = m_wanted->text().trimmed();
    if (wanted.isEmpty()) {
        const auto first = std::ranges::find_if(info.symbols, [](const Symbol& symbol) {
            return symbol.kind == Symbol::Kind::Variable && !symbol.location.file.isEmpty();
        });
        wanted = first == info.symbols.end() ? "0" : first->name;
    }
    if (m_anatomy && !info.findSymbol(wanted))
        for (const GlossaryEntry& entry : m_anatomy->glossary)
            if (entry.chip.empty() && wanted.toUpper() == entry.name.c_str()) {
                m_hex->select(entry.address, entry.size);
                m_glossary->choose(entry);
                return;
            }
    try {
        const Value value = evaluate(wanted, info, [&](std::uint16_t address) { return memory[address]; });
        const double address = value.address ? *value.address : value.number.value_or(-1);
        if (address < 0 || address > 0xffff)
            throw Error(tr("Addresses go from 0 to 65535 ($FFFF)."));
        m_hex->select(static_cast<std::uint16_t>(address), value.address && value.type ? value.type->size : 0);
        if (const assets::Asset* art = context().assets() ? context().assets()->find(wanted) : nullptr;
            art && art->kind == assets::Asset::Kind::Sprite)
            m_bitmap->setFormat(art->sprite.format, art->sprite.pens);
    } catch (const Error& error) {
        m_problem = explain(error);
    }
    describeCursor();
}

void MemoryInspector::edit(std::uint16_t address, std::uint8_t value) {
    if (showsCpuMemory())
        controller().poke(address, {value});
    else
        m_problem = tr("To change a byte, choose \"%1\" first.").arg(m_bankChoice->itemText(0));
    describeCursor();
}

void MemoryInspector::askWhoWrote() {
    m_writer = tr("Looking back through the recording…");
    m_question.cancel();
    m_question.setFuture(controller().lastWrite({m_hex->cursorAddress()}));
    describeCursor();
}

void MemoryInspector::tellWhoWrote() {
    if (m_question.isCanceled())
        return;
    const std::optional<LastWrite> write = m_question.result();
    m_writer = (write ? notes::aboutWrite(*write, context().build()).join(' ')
                      : tr("Nothing has written there since the recording began.")) +
               ' ' + notes::actionLink("who", tr("Ask again"));
    describeCursor();
}

void MemoryInspector::describeCursor() {
    const MachineView& view = controller().view();
    const GlossaryEntry* inChip = m_views->currentWidget() == m_glossary ? m_glossary->chosen() : nullptr;
    if (inChip && !inChip->chip.empty()) {
        m_description->setText(tr("%1 is inside a chip, and has no address").arg(inChip->name.c_str()));
        m_notes->setParagraphs({explainEntry(*inChip, view).toHtmlEscaped()});
        return;
    }
    if (!m_problem.isEmpty() || m_shown.empty()) {
        m_description->setText(m_problem);
        m_notes->clear();
        return;
    }
    const std::uint16_t address = m_hex->cursorAddress();
    m_description->setText(tr("%1 at %2 holds %3, or %4 in binary")
                               .arg(nameOf(address), notes::address(address), QString::number(m_shown[address]),
                                    notes::binary(m_shown[address])));
    QStringList sentences;
    if (const GlossaryEntry* entry = showsCpuMemory() ? glossaryEntryAt(view, address) : nullptr)
        sentences << explainEntry(*entry, view).toHtmlEscaped();
    else if (m_writer.isEmpty() && showsCpuMemory() && m_views->currentWidget() == m_hex)
        sentences << tr("Type hex digits to change it.");
    if (showsCpuMemory() && controller().canDebug())
        sentences << (m_writer.isEmpty() ? notes::actionLink("who", tr("Who last wrote it?")) : m_writer);
    m_notes->setParagraphs({sentences.join(' ')});
}

QString MemoryInspector::nameOf(std::uint16_t address) const {
    if (!showsCpuMemory())
        return m_bankChoice->currentText();
    for (const Symbol& symbol : context().debugInfo().symbols) {
        const int offset = address - symbol.address;
        if (offset == 0)
            return symbol.name;
        if (offset > 0 && symbol.kind == Symbol::Kind::Variable && offset < symbol.type->size)
            return QString("%1 + %2").arg(symbol.name).arg(offset);
    }
    if (const GlossaryEntry* entry = glossaryEntryAt(controller().view(), address))
        return entry->name.c_str();
    for (const MemoryRegion& region : controller().description()->regions)
        if (address >= region.first && address <= region.last)
            return translated({region.name});
    return tr("The byte");
}

} // namespace aula8
