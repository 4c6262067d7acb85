#pragma once

#include "app/machine/debugging/breakpoints.h"

#include <QMap>
#include <QObject>

namespace aula8 {

class CodeEditor;

/// One editor's breakpoints, which move with their lines, its arrow at the line about to run, and cycles per line.
class DebugMargin : public QObject {
    Q_OBJECT

public:
    /// It belongs to the editor.
    DebugMargin(QString file, CodeEditor& editor);

    const QString& file() const { return m_file; }
    int caretLine() const;

    QList<LineBreakpoint> breakpoints() const;
    /// Nothing where the line has no breakpoint, and empty where it always stops.
    std::optional<QString> conditionAt(int line) const;
    void setBreakpoint(int line, const std::optional<QString>& condition);
    void clearBreakpoints();

    /// 0 for none.
    void showCurrentLine(int line);
    /// By line number. Nothing hides the column.
    void showCycles(const std::optional<QMap<int, int>>& cycles);

signals:
    void clicked(int line, bool withShift);

private:
    QString m_file;
    CodeEditor& m_editor;
    QMap<int, QString> m_conditions; ///< By marker handle.
    int m_currentLine = 0;
    std::optional<QMap<int, int>> m_cycles;
};

} // namespace aula8
