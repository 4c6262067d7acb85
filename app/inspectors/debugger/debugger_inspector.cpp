#include "app/inspectors/debugger/debugger_inspector.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"
#include "app/debugger/debugger.h"
#include "app/machine/debugging/source_view.h"
#include "compilers/support/error.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

namespace aula8 {
namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int lineRole = Qt::UserRole + 1;
constexpr int addressRole = Qt::UserRole + 2;

QString placeText(const SourceLocation& location) {
    return location.line > 0 ? location.file + ':' + QString::number(location.line) : QString();
}

/// A view's memory leaves out a ROM that is paged in only for a moment, but the CPU may be running it.
Bytes codeMemory(const MachineView& view) {
    Bytes memory = view.memory;
    for (const MemoryBank& bank : view.banks)
        if (bank.isRom && bank.pagedIn)
            std::ranges::copy(bank.bytes, memory.begin() + bank.address);
    return memory;
}

QListWidget* debuggerList(const char* name) {
    auto* list = new QListWidget;
    QFont font = codeFont();
    font.setPointSizeF(font.pointSizeF() - 0.75);
    list->setFont(font);
    list->setObjectName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->setIconSize({11, 11});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

QListWidgetItem* addLocated(QListWidget& list, const QString& text, const SourceLocation& location) {
    auto* item = new QListWidgetItem(text, &list);
    item->setData(fileRole, location.file);
    item->setData(lineRole, location.line);
    return item;
}

} // namespace

DebuggerInspector::DebuggerInspector(InspectorContext& context, Debugger& debugger)
    : Inspector(context), m_debugger(debugger), m_status(wrappingLabel()), m_calls(debuggerList("callStack")),
      m_code(debuggerList("machineCode")), m_registers(plainLabel()), m_variable(new QLineEdit),
      m_problem(withRole(wrappingLabel(), "error")), m_watched(debuggerList("watchedVariables")) {
    m_status->setObjectName("debuggerStatus");
    m_registers->setObjectName("registers");
    m_registers->setFont(m_code->font());
    m_registers->setAlignment(Qt::AlignTop);
    m_registers->setMargin(4);
    m_code->setToolTip(tr("Double-click an instruction to stop there."));

    QHBoxLayout* steps = row({}, 0, 1);
    for (const char* name : {"stepBack", "stepOver", "stepInto", "stepOut", "instructionBack", "stepInstruction"})
        steps->addWidget(toolButton(debugger.action(name)));
    steps->addStretch();

    auto* pages = new QTabWidget;
    pages->setObjectName("debuggerPages");
    pages->addTab(m_calls, tr("Calls"));
    pages->addTab(m_code, tr("Assembly"));
    pages->addTab(m_registers, tr("Registers"));
    pages->addTab(makeWritesPage(), tr("Writes"));
    setLayout(column({framed(steps), m_status, pages}, 0, 2));

    const auto openLine = [this](const QListWidgetItem* item) {
        emit this->context().lineRequested({item->data(fileRole).toString(), item->data(lineRole).toInt()});
    };
    connect(m_calls, &QListWidget::itemClicked, this, openLine);
    connect(m_calls, &QListWidget::itemActivated, this, openLine);
    connect(m_code, &QListWidget::itemActivated, this, [this, openLine](const QListWidgetItem* item) {
        const QVariant address = item->data(addressRole);
        address.isValid() ? m_debugger.toggleAddress(address.toUInt()) : openLine(item);
    });
    connect(
        &debugger, &Debugger::breakpointsChanged, this,
        [this] {
            showWatched();
            if (isWatching())
                refresh();
        },
        Qt::QueuedConnection);
}

QWidget* DebuggerInspector::makeWritesPage() {
    m_variable->setObjectName("watchExpression");
    m_variable->setPlaceholderText(tr("A variable or an address"));
    m_variable->setAccessibleName(m_variable->placeholderText());
    m_problem->hide();
    auto* stop = new QPushButton(tr("Stop on write"));
    auto* back = new QPushButton(tr("Back to its last change"));
    stop->setObjectName("stopOnWrite");
    back->setObjectName("backToChange");
    connect(stop, &QPushButton::clicked, this, [this] { actOnVariable(&Debugger::toggleWatch); });
    connect(back, &QPushButton::clicked, this, [this] { actOnVariable(&Debugger::runBackToChange); });
    connect(m_variable, &QLineEdit::returnPressed, stop, &QPushButton::click);

    m_watched->setMinimumHeight(20);
    connect(m_watched, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { m_debugger.toggleWatch(item->text()); });
    return framed(column({m_variable, framed(row({stop, back, nullptr})), m_problem, m_watched}, 4, 4));
}

void DebuggerInspector::actOnVariable(void (Debugger::*act)(const QString&)) {
    m_problem->clear();
    try {
        (m_debugger.*act)(m_variable->text().trimmed());
    } catch (const Error& error) {
        m_problem->setText(explain(error));
    }
    m_problem->setHidden(m_problem->text().isEmpty());
}

void DebuggerInspector::reveal(const QString& subject) {
    findChild<QTabWidget*>()->setCurrentWidget(m_variable->parentWidget());
    m_variable->setText(subject.section('/', 1));
    actOnVariable(&Debugger::toggleWatch);
}

void DebuggerInspector::watch(bool watching) {
    for (const Watch part : {Watch::Banks, Watch::Cpu, Watch::Memory})
        controller().watch(part, watching);
}

void DebuggerInspector::refresh() {
    const MachineView& view = controller().view();
    if (!view.anatomy || view.registers.empty() || view.memory.empty())
        return;
    if (m_registers->isVisible() || view.paused)
        showRegisters();
    if (std::exchange(m_shownRunning, !view.paused) && !view.paused)
        return;
    m_status->setText(describeStop());
    showCalls();
    showMachineCode();
}

QString DebuggerInspector::describeStop() const {
    const MachineView& view = controller().view();
    const Stop& stop = view.stop;
    QString address = QString::asprintf("$%04X", stop.address);
    for (const Symbol& symbol : view.debugInfo->symbols)
        if (symbol.kind == Symbol::Kind::Variable &&
            AddressRange{symbol.address, symbol.type->size}.contains(stop.address))
            address = symbol.name;
    const auto orLibrary = [](const SourceLocation& at) {
        return at.line > 0 ? placeText(at) : tr("code that is not yours");
    };
    if (!view.paused)
        return tr("Running. Click beside a line's number to stop there.");
    if (!stop.problem.isEmpty())
        return tr("Stopped, as the breakpoint's condition cannot be read. %1").arg(stop.problem);
    switch (stop.reason) {
    case Stop::Reason::Write:
        return tr("Stopped just after a write to %1 by %2.").arg(address, orLibrary(stop.writer));
    case Stop::Reason::Change:
        return tr("Went back to just before %1 was changed by %2.").arg(address, orLibrary(view.location));
    case Stop::Reason::NotFound:
        return tr("The recording has nothing like that before this moment.");
    default:
        return tr("Stopped in %1.").arg(orLibrary(view.location));
    }
}

void DebuggerInspector::showCalls() {
    m_calls->clear();
    for (const StackFrame& frame : controller().view().callStack) {
        const QString name = frame.function.isEmpty() ? QString::asprintf("$%04X", frame.pc) : frame.function;
        addLocated(*m_calls, (name + ' ').leftJustified(20) + placeText(frame.location), frame.location);
        if (frame.isInterrupt)
            addLocated(*m_calls, tr("(an interrupt)"), {})->setForeground(theme().muted);
    }
}

void DebuggerInspector::showMachineCode() {
    const MachineView& view = controller().view();
    m_code->clear();
    if (!view.paused)
        return;
    QListWidgetItem* current = nullptr;
    SourceLocation heading;
    for (const Instruction& instruction :
         disassemble(*view.anatomy, *view.debugInfo, codeMemory(view), view.pc, 40, 12)) {
        const LineRange* line = view.debugInfo->lineAt(instruction.address);
        if (line && std::exchange(heading, line->location) != line->location) {
            const QByteArray source = context().build().files.value(heading.file).split('\n').value(heading.line - 1);
            addLocated(*m_code, QString::number(heading.line) + ": " + QString::fromUtf8(source).simplified(), heading)
                ->setForeground(theme().accent);
        }
        const bool isNext = instruction.address == view.pc;
        const QString marks =
            QString(m_debugger.addresses().contains(instruction.address) ? u'●' : u' ') + (isNext ? u'▶' : u' ');
        auto* item = new QListWidgetItem(marks + QString::asprintf(" %04X  ", instruction.address) +
                                             QString::fromStdString(instruction.text),
                                         m_code);
        item->setData(addressRole, instruction.address);
        if (isNext) {
            item->setBackground(theme().warningTint);
            current = item;
        }
    }
    m_code->scrollToItem(current, QListWidget::PositionAtCenter);
}

void DebuggerInspector::showRegisters() {
    constexpr int perRow = 4;
    const MachineView& view = controller().view();
    const CpuDescription& cpu = *view.anatomy->cpu;
    QString text;
    QString flags;
    int count = 0;
    for (const RegisterValue& value : view.registers) {
        text += QString::asprintf("%4s %0*X", value.name.c_str(), (value.bits + 3) / 4, value.value).leftJustified(11);
        text += ++count % perRow == 0 ? "\n" : "";
        for (int bit = 0; bit < 8 && value.name == cpu.flagsRegister; ++bit)
            if (QChar(cpu.flagLetters[bit]).isLetter())
                flags += QString::asprintf(" %c=%u", cpu.flagLetters[bit], value.value >> (7 - bit) & 1);
    }
    m_registers->setText(text + (count % perRow == 0 ? "" : "\n") + tr("Flags:") + flags);
}

void DebuggerInspector::showWatched() {
    const QSignalBlocker quiet(m_watched);
    m_watched->clear();
    for (const Debugger::WatchedVariable& variable : m_debugger.watched())
        (new QListWidgetItem(variable.expression, m_watched))->setCheckState(Qt::Checked);
}

} // namespace aula8
