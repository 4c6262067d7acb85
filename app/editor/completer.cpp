#include "app/editor/completer.h"

namespace aula8 {

constexpr int lettersBeforeOffering = 3;

Completer::Completer(CodeEditor& editor, const Vocabulary& vocabulary)
    : QObject(&editor), m_editor(editor), m_vocabulary(vocabulary) {
    editor.SendScintilla(CodeEditor::SCI_AUTOCSETIGNORECASE, !editor.syntax().isCaseSensitive());
    editor.SendScintilla(CodeEditor::SCI_AUTOCSETORDER, CodeEditor::SC_ORDER_PERFORMSORT);
    editor.SendScintilla(CodeEditor::SCI_AUTOCSETSEPARATOR, ' ');
    editor.SendScintilla(CodeEditor::SCI_AUTOCSETMAXHEIGHT, 8);
    connect(&editor, &CodeEditor::SCN_CHARADDED, this, &Completer::follow);
}

void Completer::follow(int typedCharacter) {
    if (typedCharacter == '(')
        showSignature();
    else if (typedCharacter == ')')
        m_editor.SendScintilla(CodeEditor::SCI_CALLTIPCANCEL);
    else
        offerNames(lettersBeforeOffering);
}

void Completer::offerNames(int fewestLetters) {
    const long caret = m_editor.SendScintilla(CodeEditor::SCI_GETCURRENTPOS);
    const QString begun = wordEndingAt(caret);
    if (begun.size() < fewestLetters || (caret > 0 && !m_editor.isCodeAt(caret - 1)))
        return;

    QStringList names = m_vocabulary.keys() + m_editor.syntax().reservedWords();
    names.removeIf([&](const QString& name) { return !name.startsWith(begun, caseSensitivity()); });
    names.removeDuplicates();
    // After a whole name, Enter must start a new line and not pick a longer name.
    if (names.isEmpty() || (fewestLetters > 0 && names.contains(begun, caseSensitivity())))
        m_editor.cancelList();
    else
        m_editor.SendScintilla(CodeEditor::SCI_AUTOCSHOW, begun.size(), names.join(' ').toUtf8().constData());
}

void Completer::showSignature() {
    const long bracket = m_editor.SendScintilla(CodeEditor::SCI_GETCURRENTPOS) - 1;
    const QString called = wordEndingAt(bracket);
    for (auto entry = m_vocabulary.begin(); entry != m_vocabulary.end(); ++entry)
        if (!entry->isEmpty() && entry.key().compare(called, caseSensitivity()) == 0 && m_editor.isCodeAt(bracket))
            m_editor.SendScintilla(CodeEditor::SCI_CALLTIPSHOW, bracket - called.size(), entry->toUtf8().constData());
}

QString Completer::wordEndingAt(long position) const {
    return m_editor.text(m_editor.SendScintilla(CodeEditor::SCI_WORDSTARTPOSITION, position, 1L), position);
}

Qt::CaseSensitivity Completer::caseSensitivity() const {
    return m_editor.syntax().isCaseSensitive() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

} // namespace aula8
