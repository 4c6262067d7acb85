#include "app/debugger/debugger.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"
#include "app/debugger/debug_margin.h"
#include "app/editor/editor_tabs.h"
#include "app/machine/debugging/source_view.h"
#include "app/support/preferences.h"
#include "compilers/debuginfo/expression.h"
#include "compilers/support/error.h"

#include <QAction>
#include <QInputDialog>

namespace aula8 {

/// Numbers that changed with every frame could not be read.
constexpr int cyclesRefreshMilliseconds = 250;
/// For this long after an edit, a breakpoint that the rebuilt program meets does not scroll the code away.
constexpr int typingMilliseconds = 4000;

Debugger::Debugger(MachineController& controller, QWidget& window)
    : QObject(&window), m_controller(controller), m_window(window) {
    addStepActions();
    addBreakpointActions();

    QAction* cycles = add(makeAction(this, "cyclesPerLine", tr("Show c&ycles per line")), [] {});
    cycles->setCheckable(true);
    connect(cycles, &QAction::toggled, this, [this](bool shown) {
        m_controller.watch(Watch::Trace, shown);
        showCycles();
    });
    QAction* replay = add(makeAction(this, "replayAfterEdit", tr("&Replay my keys after an edit")), [] {});
    replay->setCheckable(true);
    replay->setChecked(preferences::replayAfterEdit.get());
    connect(replay, &QAction::toggled, this, [](bool wanted) { preferences::replayAfterEdit.set(wanted); });

    m_sinceCycles.start();
    connect(&controller, &MachineController::viewChanged, this, &Debugger::followView);
    const auto enableActions = [this] {
        for (QAction* each : std::as_const(m_actions))
            each->setEnabled(m_controller.canDebug());
    };
    connect(&controller, &MachineController::machineChanged, this, enableActions);
    enableActions();
}

QAction* Debugger::add(QAction* action, const std::function<void()>& act) {
    connect(action, &QAction::triggered, this, act);
    m_actions << action;
    return action;
}

void Debugger::addStepActions() {
    const auto addStep = [this](const char* name, const QString& text, const QKeySequence& keys, const char* iconName,
                                Step step, bool back) {
        add(makeAction(this, name, text, keys, icon(iconName)), [=, this] {
            m_steppingByLine = step != Step::Frame;
            m_typing = {};
            back ? m_controller.stepBack(step) : m_controller.step(step);
        });
    };
    addStep("stepOver", tr("&Next line"), Qt::Key_F10, "step-over", Step::Over, false);
    addStep("stepInto", tr("Step &into the call"), Qt::Key_F11, "step-into", Step::Into, false);
    addStep("stepOut", tr("Step &out of this routine"), Qt::SHIFT | Qt::Key_F11, "step-out", Step::Out, false);
    addStep("stepBack", tr("&Back one line"), Qt::SHIFT | Qt::Key_F10, "step-back", Step::Over, true);
    addStep("stepInstruction", tr("Next in&struction"), Qt::CTRL | Qt::Key_F10, "instruction", Step::Instruction,
            false);
    addStep("instructionBack", tr("Back one ins&truction"), Qt::CTRL | Qt::SHIFT | Qt::Key_F10, "instruction-back",
            Step::Instruction, true);
    addStep("frameBack", tr("Back one &frame"), Qt::SHIFT | Qt::Key_F7, "frame-back", Step::Frame, true);
    add(new QAction(this), [] {})->setSeparator(true);
}

void Debugger::addBreakpointActions() {
    add(makeAction(this, "toggleBreakpoint", tr("Sto&p at this line"), Qt::Key_F9), [this] {
        if (DebugMargin* margin = currentMargin())
            toggleBreakpoint(*margin, margin->caretLine());
    });
    add(makeAction(this, "editCondition", tr("Stop at this line &when…"), Qt::SHIFT | Qt::Key_F9), [this] {
        if (DebugMargin* margin = currentMargin())
            editCondition(*margin, margin->caretLine());
    });
    add(makeAction(this, "clearBreakpoints", tr("Remove &all breakpoints")), [this] {
        for (DebugMargin* margin : std::as_const(m_margins))
            margin->clearBreakpoints();
        m_watched.clear();
        m_addresses.clear();
        sendBreakpoints();
    });
    add(new QAction(this), [] {})->setSeparator(true);
}

void Debugger::attach(EditorTabs& editors) {
    m_editors = &editors;
    connect(&editors, &EditorTabs::edited, this, [this] {
        m_editedSinceBuild = true;
        m_typing.setRemainingTime(typingMilliseconds);
    });
    connect(&editors, &EditorTabs::editorAdded, this, [this](const QString& name, CodeEditor* editor) {
        auto* margin = new DebugMargin(name, *editor);
        m_margins << margin;
        connect(margin, &DebugMargin::clicked, this, [this, margin](int line, bool withShift) {
            withShift ? editCondition(*margin, line) : toggleBreakpoint(*margin, line);
        });
    });
}

DebugMargin* Debugger::currentMargin() const {
    return m_editors && m_editors->currentEditor() ? m_editors->currentEditor()->findChild<DebugMargin*>() : nullptr;
}

int Debugger::lineWithCode(const DebugMargin& margin, int line) const {
    if (m_editedSinceBuild || margin.conditionAt(line))
        return line;
    return breakableLine(m_debugInfo, {margin.file(), line}).value_or(SourceLocation{{}, line}).line;
}

void Debugger::toggleBreakpoint(DebugMargin& margin, int line) {
    const int place = lineWithCode(margin, line);
    margin.setBreakpoint(place, margin.conditionAt(place) ? std::nullopt : std::optional(QString()));
    sendBreakpoints();
}

void Debugger::editCondition(DebugMargin& margin, int line) {
    const int place = lineWithCode(margin, line);
    bool accepted = false;
    const QString condition = QInputDialog::getText(
        &m_window, tr("Stop at line %1").arg(place), tr("Stop only when this is true, as in: speed > 3"),
        QLineEdit::Normal, margin.conditionAt(place).value_or(QString()), &accepted);
    if (!accepted)
        return;
    margin.setBreakpoint(place, condition.trimmed());
    sendBreakpoints();
}

AddressRange Debugger::rangeOf(const QString& expression) const {
    const Bytes& memory = m_controller.view().memory;
    const Value value = evaluate(expression, m_debugInfo, [&](std::uint16_t address) -> std::uint8_t {
        return memory.empty() ? 0 : memory[address];
    });
    if (value.address)
        return {*value.address, std::max(1, value.type ? value.type->size : 1)};
    if (!value.number || *value.number < 0 || *value.number > 0xffff)
        throw Error(tr("%1 is neither a variable nor an address.").arg(expression));
    return {static_cast<std::uint16_t>(*value.number), 1};
}

void Debugger::toggleWatch(const QString& expression) {
    if (m_watched.removeIf([&](const WatchedVariable& variable) { return variable.expression == expression; }) == 0)
        m_watched << WatchedVariable{expression, rangeOf(expression)};
    sendBreakpoints();
}

void Debugger::runBackToChange(const QString& expression) {
    m_controller.runBackToChange(rangeOf(expression));
}

void Debugger::toggleAddress(std::uint16_t address) {
    if (!m_addresses.removeOne(address))
        m_addresses << address;
    sendBreakpoints();
}

void Debugger::takeBuild(const DebugInfo& info) {
    m_debugInfo = info;
    m_editedSinceBuild = false;
    // Instructions and variables move with each build.
    m_addresses.clear();
    for (const WatchedVariable& variable : std::exchange(m_watched, {})) {
        try {
            m_watched << WatchedVariable{variable.expression, rangeOf(variable.expression)};
        } catch (const Error&) {
            continue; // The edit removed it.
        }
    }
    sendBreakpoints();
}

bool Debugger::wantsReplay() const {
    // With no keys to replay, the learner would only miss what the program does first.
    const MachineView& view = m_controller.view();
    return preferences::replayAfterEdit.get() && !view.fault && (m_keysWerePressed || view.paused);
}

void Debugger::sendBreakpoints() {
    Breakpoints breakpoints{.addresses = m_addresses};
    for (const DebugMargin* margin : std::as_const(m_margins))
        breakpoints.lines << margin->breakpoints();
    for (const WatchedVariable& variable : std::as_const(m_watched))
        breakpoints.writes << WriteBreakpoint{variable.range};
    m_controller.setBreakpoints(breakpoints);
    emit breakpointsChanged();
}

void Debugger::followView() {
    const MachineView& view = m_controller.view();
    m_keysWerePressed = view.keys.any() || (m_keysWerePressed && (view.lastFrame > 1 || view.replaying));
    if (std::exchange(m_watchingCpu, view.paused) != view.paused)
        m_controller.watch(Watch::Cpu, view.paused);
    if (view.paused || m_sinceCycles.hasExpired(cyclesRefreshMilliseconds))
        showCycles();

    const SourceLocation here = view.paused ? view.location : SourceLocation();
    for (DebugMargin* margin : std::as_const(m_margins))
        margin->showCurrentLine(margin->file() == here.file ? here.line : 0);

    // The registers, and with them the line, come one view after the stop.
    if (!view.paused || view.registers.empty() || std::exchange(m_shownStop, view.stop.serial) == view.stop.serial)
        return;
    using enum Stop::Reason;
    const Stop::Reason reason = view.stop.reason;
    if (!std::exchange(m_steppingByLine, false) && reason != Breakpoint && reason != Write && reason != Change)
        return;
    showLine(reason == Write ? view.stop.writer : here);
    emit stopped();
}

// Neither the focus nor the caret moves: the keys that were driving the game must not land in the source.
void Debugger::showLine(const SourceLocation& location) {
    CodeEditor* editor = m_editors ? m_editors->editor(location.file) : nullptr;
    if (!editor || !m_typing.hasExpired())
        return;
    m_editors->bringForward(location.file);
    const long rows = editor->SendScintilla(CodeEditor::SCI_LINESONSCREEN);
    const long row = editor->SendScintilla(CodeEditor::SCI_VISIBLEFROMDOCLINE, location.line - 1);
    if (row <= editor->firstVisibleLine() || row >= editor->firstVisibleLine() + rows - 1)
        editor->setFirstVisibleLine(std::max(0L, row - rows / 2));
}

void Debugger::showCycles() {
    m_sinceCycles.restart();
    const MachineView& view = m_controller.view();
    const bool shown = action("cyclesPerLine")->isChecked();
    for (DebugMargin* margin : std::as_const(m_margins))
        margin->showCycles(!shown
                               ? std::nullopt
                               : std::optional(view.trace ? cyclesPerLine(*view.debugInfo, *view.trace, margin->file())
                                                          : QMap<int, int>()));
}

} // namespace aula8
