#include "app/editor/find_bar.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"
#include "app/editor/code_editor.h"

#include <QAction>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace aula8 {

FindBar::FindBar()
    : m_wanted(new QLineEdit), m_replacement(new QLineEdit), m_matchCase(new QCheckBox(tr("Match case"))),
      m_wholeWords(new QCheckBox(tr("Whole words"))), m_outcome(withRole(plainLabel(), "muted")) {
    withRole(this, "ruled");
    for (const auto& [field, name, purpose] :
         {std::tuple(m_wanted, "findText", tr("Find")), {m_replacement, "replaceText", tr("Replace with")}}) {
        field->setObjectName(name);
        field->setPlaceholderText(purpose);
        field->setAccessibleName(purpose);
    }
    const auto button = [this](const QString& iconName, const QString& text, void (FindBar::*act)()) {
        QAction* action = makeAction(this, {}, text, {}, icon(iconName));
        connect(action, &QAction::triggered, this, act);
        return toolButton(action);
    };
    auto* one = new QPushButton(tr("Replace"));
    auto* all = new QPushButton(tr("Replace all"));
    all->setObjectName("replaceAll");
    m_replaceRow = framed(row({m_replacement, one, all}));
    setLayout(column(
        {framed(row({m_wanted, button("up", tr("Previous"), &FindBar::findPrevious),
                     button("down", tr("Next"), &FindBar::findNext), button("close", tr("Close"), &FindBar::dismiss)})),
         m_replaceRow, framed(row({m_matchCase, m_wholeWords, nullptr, m_outcome}))},
        6, 4));
    hide();

    connect(m_wanted, &QLineEdit::textEdited, this,
            [this] { select(m_editor->SendScintilla(CodeEditor::SCI_GETSELECTIONSTART), true); });
    connect(m_wanted, &QLineEdit::returnPressed, this, &FindBar::findNext);
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
    connect(one, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
}

void FindBar::setEditor(CodeEditor* editor) {
    m_editor = editor;
    m_outcome->clear();
}

void FindBar::open(bool withReplace) {
    if (const QString selected = m_editor->selectedText(); !selected.isEmpty() && !selected.contains('\n'))
        m_wanted->setText(selected);
    m_replaceRow->setVisible(withReplace);
    show();
    m_wanted->selectAll();
    m_wanted->setFocus();
}

void FindBar::findNext() {
    select(m_editor->SendScintilla(CodeEditor::SCI_GETSELECTIONEND), true);
}

void FindBar::findPrevious() {
    select(m_editor->SendScintilla(CodeEditor::SCI_GETSELECTIONSTART), false);
}

bool FindBar::target(long from, long to) {
    const QByteArray wanted = m_wanted->text().toUtf8();
    m_editor->SendScintilla(CodeEditor::SCI_SETSEARCHFLAGS,
                            (m_matchCase->isChecked() ? CodeEditor::SCFIND_MATCHCASE : 0) |
                                (m_wholeWords->isChecked() ? CodeEditor::SCFIND_WHOLEWORD : 0));
    m_editor->SendScintilla(CodeEditor::SCI_SETTARGETRANGE, from, to);
    return !wanted.isEmpty() &&
           m_editor->SendScintilla(CodeEditor::SCI_SEARCHINTARGET, wanted.size(), wanted.constData()) >= 0;
}

void FindBar::select(long from, bool forwards) {
    const long end = forwards ? m_editor->length() : 0;
    const bool found = target(from, end) || target(m_editor->length() - end, end);
    m_outcome->setText(found || m_wanted->text().isEmpty() ? QString() : tr("Not found"));
    if (found)
        m_editor->SendScintilla(CodeEditor::SCI_SETSEL, m_editor->SendScintilla(CodeEditor::SCI_GETTARGETSTART),
                                m_editor->SendScintilla(CodeEditor::SCI_GETTARGETEND));
}

void FindBar::replaceTarget() {
    const QByteArray replacement = m_replacement->text().toUtf8();
    m_editor->SendScintilla(CodeEditor::SCI_REPLACETARGET, replacement.size(), replacement.constData());
}

void FindBar::replaceOne() {
    long from = m_editor->SendScintilla(CodeEditor::SCI_GETSELECTIONSTART);
    if (target(from, m_editor->SendScintilla(CodeEditor::SCI_GETSELECTIONEND))) {
        replaceTarget();
        from = m_editor->SendScintilla(CodeEditor::SCI_GETTARGETEND);
    }
    select(from, true);
}

void FindBar::replaceAll() {
    int count = 0;
    m_editor->beginUndoAction();
    for (long from = 0; target(from, m_editor->length()); ++count) {
        replaceTarget();
        from = m_editor->SendScintilla(CodeEditor::SCI_GETTARGETEND);
    }
    m_editor->endUndoAction();
    m_outcome->setText(tr("Replaced: %1").arg(count));
}

void FindBar::dismiss() {
    hide();
    m_editor->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else
        QFrame::keyPressEvent(event);
}

} // namespace aula8
