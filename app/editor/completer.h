#pragma once

#include "app/editor/code_editor.h"

namespace aula8 {

/// The names that a project can use, each with its signature if it is a function.
using Vocabulary = QMap<QString, QString>;

/// Offers names as they are typed, and a function's signature after its bracket.
class Completer : public QObject {
    Q_OBJECT

public:
    /// It belongs to the editor, which the vocabulary must outlive.
    Completer(CodeEditor& editor, const Vocabulary& vocabulary);

    /// Lists the names that begin as the word at the caret does, if that has at least `fewestLetters`.
    void offerNames(int fewestLetters);

private:
    void follow(int typedCharacter);
    void showSignature();
    QString wordEndingAt(long position) const;
    Qt::CaseSensitivity caseSensitivity() const;

    CodeEditor& m_editor;
    const Vocabulary& m_vocabulary;
};

} // namespace aula8
