#include "app/debugger/debug_margin.h"

#include "app/appearance/theme.h"
#include "app/editor/code_editor.h"

namespace aula8 {

constexpr int breakpointMargin = 2;
constexpr int cyclesMargin = 3;
constexpr int breakpointMarker = 3;
constexpr int conditionMarker = 4;
constexpr int arrowMarker = 5;
constexpr int currentLineMarker = 6;

DebugMargin::DebugMargin(QString file, CodeEditor& editor)
    : QObject(&editor), m_file(std::move(file)), m_editor(editor) {
    const int size = 14;
    for (const auto& [marker, name, colour] : {std::tuple(breakpointMarker, "breakpoint", theme().error),
                                               {conditionMarker, "condition", theme().error},
                                               {arrowMarker, "play", theme().text}})
        editor.markerDefine(icon(name, colour).pixmap(QSize(size, size), 1).toImage(), marker);
    editor.markerDefine(CodeEditor::Background, currentLineMarker);
    // Translucent, so that it also shows on the caret's line.
    editor.SendScintilla(CodeEditor::SCI_MARKERSETBACK, currentLineMarker, theme().warning);
    editor.SendScintilla(CodeEditor::SCI_MARKERSETALPHA, currentLineMarker, 45L);

    const int shown = 1 << breakpointMarker | 1 << conditionMarker | 1 << arrowMarker;
    for (int margin = 0; margin < breakpointMargin; ++margin) {
        editor.setMarginMarkerMask(margin, editor.marginMarkerMask(margin) & ~shown);
        editor.setMarginSensitivity(margin, true);
    }
    editor.setMarginType(breakpointMargin, CodeEditor::SymbolMargin);
    editor.setMarginMarkerMask(breakpointMargin, shown);
    editor.setMarginWidth(breakpointMargin, size);
    editor.setMarginSensitivity(breakpointMargin, true);
    editor.setMarginType(cyclesMargin, CodeEditor::TextMarginRightJustified);

    connect(&editor, &CodeEditor::marginClicked, this, [this](int margin, int index, Qt::KeyboardModifiers modifiers) {
        if (margin <= breakpointMargin)
            emit clicked(index + 1, modifiers.testFlag(Qt::ShiftModifier));
    });
}

int DebugMargin::caretLine() const {
    return m_editor.SendScintilla(CodeEditor::SCI_LINEFROMPOSITION,
                                  m_editor.SendScintilla(CodeEditor::SCI_GETCURRENTPOS)) +
           1;
}

QList<LineBreakpoint> DebugMargin::breakpoints() const {
    QList<LineBreakpoint> found;
    for (auto entry = m_conditions.begin(); entry != m_conditions.end(); ++entry)
        if (const int index = m_editor.markerLine(entry.key()); index >= 0)
            found << LineBreakpoint{{m_file, index + 1}, entry.value()};
    return found;
}

std::optional<QString> DebugMargin::conditionAt(int line) const {
    for (const LineBreakpoint& breakpoint : breakpoints())
        if (breakpoint.location.line == line)
            return breakpoint.condition;
    return {};
}

void DebugMargin::setBreakpoint(int line, const std::optional<QString>& condition) {
    for (const int handle : m_conditions.keys())
        if (m_editor.markerLine(handle) == line - 1) {
            m_editor.markerDeleteHandle(handle);
            m_conditions.remove(handle);
        }
    if (condition)
        m_conditions[m_editor.markerAdd(line - 1, condition->isEmpty() ? breakpointMarker : conditionMarker)] =
            *condition;
}

void DebugMargin::clearBreakpoints() {
    for (const LineBreakpoint& breakpoint : breakpoints())
        setBreakpoint(breakpoint.location.line, std::nullopt);
}

void DebugMargin::showCurrentLine(int line) {
    if (std::exchange(m_currentLine, line) == line)
        return;
    for (const int marker : {arrowMarker, currentLineMarker}) {
        m_editor.markerDeleteAll(marker);
        if (line > 0)
            m_editor.markerAdd(line - 1, marker);
    }
}

void DebugMargin::showCycles(const std::optional<QMap<int, int>>& cycles) {
    if (std::exchange(m_cycles, cycles) == cycles)
        return;
    m_editor.setMarginWidth(
        cyclesMargin,
        cycles ? m_editor.SendScintilla(CodeEditor::SCI_TEXTWIDTH, CodeEditor::STYLE_DEFAULT, "0000000") : 0);
    m_editor.clearMarginText();
    if (cycles)
        for (auto entry = cycles->begin(); entry != cycles->end(); ++entry)
            m_editor.setMarginText(entry.key() - 1, QString::number(entry.value()) + ' ',
                                   static_cast<int>(TokenStyle::Number));
}

} // namespace aula8
