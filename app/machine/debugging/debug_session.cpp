#include "app/machine/debugging/debug_session.h"

#include "app/machine/debugging/source_view.h"
#include "compilers/debuginfo/expression.h"
#include "compilers/support/error.h"

#include <QCoreApplication>

namespace aula8 {
namespace {

QList<StackFrame> callStackOf(const CallTracker& calls, const CpuPosition& position, const Subject& subject) {
    const DebugInfo& info = *subject.info;
    QList<StackFrame> frames;
    // A halted CPU has moved on from its HALT, perhaps into the next line.
    const std::uint16_t pc = position.pc - (position.halted ? 1 : 0);
    if (!subject.map->isOwnCode(pc))
        frames << StackFrame{routineAt(info, pc), {}, pc, position.stackPointer, position.framePointer};
    for (int level = calls.depth(); level >= 0; --level) {
        const Activation& activation = calls.activation(level);
        const bool innermost = level == calls.depth();
        if (activation.isOwn() || (!innermost && !subject.map->hasLines())) {
            const std::uint16_t at = activation.isOwn() ? activation.pc : calls.calls()[level].from;
            frames << StackFrame{routineAt(info, at), locationOf(info, activation.line), at,
                                 innermost ? position.stackPointer : calls.calls()[level].callerStackPointer,
                                 innermost ? position.framePointer : calls.calls()[level].framePointer};
            if (level > 0) {
                frames.last().entryStackPointer = calls.calls()[level - 1].slot;
                frames.last().entryFramePointer = calls.calls()[level - 1].framePointer;
            }
        }
        if (level > 0 && calls.calls()[level - 1].isInterrupt && !frames.isEmpty())
            frames.last().isInterrupt = true;
    }
    return frames;
}

} // namespace

DebugSession::DebugSession(Subject subject, std::unique_ptr<Machine> machine)
    : m_subject(std::move(subject)), m_timeMachine(std::move(machine), m_subject.makeMachine, m_subject.map) {}

void DebugSession::setSubject(Subject subject) {
    m_subject = std::move(subject);
    m_timeMachine.setSourceMap(m_subject.map);
}

void DebugSession::setBreakpoints(const Breakpoints& breakpoints) {
    std::vector<Trap> traps;
    for (const LineBreakpoint& line : breakpoints.lines)
        for (const std::uint16_t address : breakAddresses(*m_subject.info, line.location))
            traps.push_back({Access::Kind::Execute, {address}, conditionOf(line.condition)});
    for (const std::uint16_t address : breakpoints.addresses)
        traps.push_back({Access::Kind::Execute, {address}});
    for (const WriteBreakpoint& write : breakpoints.writes)
        traps.push_back({Access::Kind::Write, write.range, conditionOf(write.condition)});
    m_timeMachine.setTraps(std::move(traps));
}

std::function<bool(const Machine&)> DebugSession::conditionOf(const QString& expression) {
    if (expression.trimmed().isEmpty())
        return {};
    return [this, expression](const Machine& machine) {
        try {
            const Value value =
                evaluate(expression, *m_subject.info, [&](std::uint16_t address) { return machine.peek(address); });
            if (value.number)
                return *value.number != 0;
            m_conditionProblem =
                QCoreApplication::translate("DebugSession", "The condition \"%1\" is neither true nor false.")
                    .arg(expression);
        } catch (const Error& error) {
            m_conditionProblem = explain(error);
        }
        return true;
    };
}

void DebugSession::advance(const KeySet& keys, FrameOutputs outputs) {
    m_stop.reset();
    const std::optional<Arrival> arrival = m_timeMachine.advance(keys, outputs);
    if (!arrival)
        return;
    using enum Stop::Reason;
    m_stop = {.problem = std::exchange(m_conditionProblem, {})};
    if (arrival->cause != Arrival::Cause::Trap)
        m_stop->reason = arrival->cause == Arrival::Cause::Crash ? Fault : Step;
    else if (arrival->access.kind == Access::Kind::Execute)
        m_stop->reason = Breakpoint;
    else
        m_stop = {Write, 0, arrival->access.address, locationOf(*m_subject.info, arrival->access.line),
                  m_stop->problem};
}

QList<CarriedEdit> DebugSession::editsSoFar() const {
    QList<CarriedEdit> carried;
    const QList<Symbol>& symbols = m_subject.info->symbols;
    for (const Edit& edit : m_timeMachine.recording().edits()) {
        if (edit.moment > m_timeMachine.now())
            break;
        // A changed program is elsewhere in mid-frame, so the edit waits for the frame's end.
        const int frame = edit.moment.frame + (edit.moment.cycle > 0 ? 1 : 0);
        const auto holder = std::ranges::find_if(symbols, [&](const Symbol& symbol) {
            return symbol.kind == Symbol::Kind::Variable &&
                   AddressRange{symbol.address, symbol.type->size}.contains(edit.address);
        });
        if (holder != symbols.end())
            carried << CarriedEdit{frame, holder->name, holder->type->size, edit.address - holder->address, edit.bytes};
        else if (!m_subject.map->isProgram(edit.address))
            carried << CarriedEdit{frame, {}, 0, edit.address, edit.bytes};
    }
    return carried;
}

void DebugSession::carryOut(const CarriedEdit& edit) {
    if (edit.variable.isEmpty()) {
        if (!m_subject.map->isProgram(edit.offset))
            m_timeMachine.edit(edit.offset, edit.bytes);
        return;
    }
    const Symbol* symbol = m_subject.info->findSymbol(edit.variable);
    if (symbol && symbol->kind == Symbol::Kind::Variable && symbol->type->size == edit.variableSize)
        m_timeMachine.edit(symbol->address + edit.offset, edit.bytes);
}

void DebugSession::describe(MachineView& view, Watches watches) {
    const Probe& probe = m_timeMachine.probe();
    view.anatomy = &probe.anatomy();
    view.debugInfo = m_subject.info;
    view.program = m_subject.map->program;
    view.screen = probe.screenMap();
    view.moment = m_timeMachine.now();
    view.frame = view.moment.frame;
    view.midFrame = view.moment.cycle > 0;
    view.beam = view.anatomy->beam.at(view.moment.cycle);
    view.firstFrame = m_timeMachine.recording().firstFrame();
    view.lastFrame = m_timeMachine.recording().end().frame;
    view.keys = m_timeMachine.recording().keys().at(view.frame - (view.midFrame ? 0 : 1));
    for (const Incident& warning : m_timeMachine.warnings())
        view.mistakes << mistakeOf(warning, false);
    if (const std::optional<Incident>& crash = m_timeMachine.crash())
        view.mistakes << mistakeOf(*crash, true);

    const auto wanted = [&](Watch part) { return watches[static_cast<int>(part)]; };
    if (wanted(Watch::Banks))
        view.banks = probe.banks();
    if (wanted(Watch::Chips))
        view.chips = probe.chips();
    if (wanted(Watch::Sprites))
        view.sprites = probe.sprites();
    if (wanted(Watch::Trace))
        view.trace = m_timeMachine.trace();
    if (wanted(Watch::Cpu))
        describeCpu(view);
}

void DebugSession::describeCpu(MachineView& view) {
    const CpuPosition position = m_timeMachine.probe().position(m_subject.map->framePointerAt);
    view.registers = m_timeMachine.machine().registers();
    view.pc = position.pc;
    view.stackPointer = position.stackPointer;
    if (!view.paused)
        return;
    const CallTracker calls = m_timeMachine.calls();
    view.location = locationOf(*m_subject.info, calls.activation(calls.ownDepth()).line);
    view.callStack = callStackOf(calls, position, m_subject);
}

Mistake DebugSession::mistakeOf(const Incident& incident, bool fatal) const {
    return {incident.fault, incident.moment, locationOf(*m_subject.info, m_subject.map->lineAt[incident.fault.address]),
            fatal};
}

} // namespace aula8
