#pragma once

#include <QFrame>
#include <QPointer>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace aula8 {

class CodeEditor;

/// Find and replace in one editor.
class FindBar : public QFrame {
    Q_OBJECT

public:
    FindBar();

    void setEditor(CodeEditor* editor);
    /// Starts from the selected text, if there is some.
    void open(bool withReplace);
    void findNext();
    void findPrevious();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Makes the first match between the two positions Scintilla's target. `to` may come before `from`.
    bool target(long from, long to);
    void select(long from, bool forwards);
    void replaceTarget();
    void replaceOne();
    void replaceAll();
    void dismiss();

    QPointer<CodeEditor> m_editor;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QCheckBox* m_matchCase;
    QCheckBox* m_wholeWords;
    QLabel* m_outcome;
    QWidget* m_replaceRow;
};

} // namespace aula8
