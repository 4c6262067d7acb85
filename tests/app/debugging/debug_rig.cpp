#include "tests/app/debugging/debug_rig.h"

#include "compilers/debuginfo/expression.h"
#include "compilers/support/error.h"

#include <QDir>
#include <QRegularExpression>

namespace aula8::test {
namespace {

Files debuggingSamples() {
    Files files;
    for (const QFileInfo& file : QDir(AULA8_SOURCE_DIR "/tests/data/debugging").entryInfoList(QDir::Files))
        files[file.fileName()] = readFile(file.filePath());
    return files;
}

} // namespace

DebugRig::DebugRig(const QString& targetId, const QString& source) : DebugRig(targetId, source, debuggingSamples()) {}

DebugRig::DebugRig(const QString& targetId, const QString& source, const Files& files)
    : m_files(files), m_built(build({targetId, {source}, files}, {})) {
    if (!m_built.succeeded())
        throw Error(m_built.diagnostics.value(0).toString());
    m_playback = std::make_shared<EmulatedPlayback>(machineModel(target(targetId).machine), m_built.program, Setup(),
                                                    m_built.debugInfo);
    m_playback->restart();
}

SourceLocation DebugRig::line(const QString& mark) const {
    for (const LineRange& range : m_built.debugInfo.lines)
        if (markOf(range.location) == mark)
            return range.location;
    throw Error("No line with code is marked " + mark);
}

QString DebugRig::markOf(const SourceLocation& location) const {
    const QString text = m_files.value(location.file).split('\n').value(location.line - 1);
    const QString mark = QRegularExpression("@\\w+(?=( \\*/)?$)").match(text).captured();
    return mark.isEmpty() ? QString("%1:%2").arg(location.file).arg(location.line) : mark;
}

AddressRange DebugRig::variable(const QString& name) const {
    const Value found = evaluate(name, m_built.debugInfo, [](std::uint16_t) { return 0; });
    return {found.address.value_or(0), found.type->size};
}

int DebugRig::value(const QString& expression) {
    return evaluate(expression, m_built.debugInfo,
                    [this](std::uint16_t address) { return timeMachine().machine().peek(address); })
        .text.toInt();
}

Stop::Reason DebugRig::run(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        session().advance({}, {});
        if (const std::optional<Stop>& stop = session().stop())
            return stop->reason;
    }
    return Stop::Reason::None;
}

QString DebugRig::step(Step step) {
    timeMachine().beginStep(step);
    return run(10) == Stop::Reason::Step ? markOf(view().location) : "no stop";
}

QString DebugRig::stepBack(Step step) {
    return timeMachine().stepBack(step) ? markOf(view().location) : "no stop";
}

MachineView DebugRig::view() {
    MachineView view;
    view.paused = true;
    session().describe(view, Watches().set());
    return view;
}

} // namespace aula8::test
