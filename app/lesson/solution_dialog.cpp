#include "app/lesson/solution_dialog.h"

#include "app/appearance/widgets.h"
#include "app/editor/editor_tabs.h"
#include "app/support/language.h"

#include <QDialogButtonBox>

namespace aula8 {

SolutionDialog::SolutionDialog(const LessonRef& lesson, const QString& targetId, QWidget* parent) : QDialog(parent) {
    const BuildRequest solution = lesson.solution(targetId, currentLanguage());
    auto* editors = new EditorTabs;
    for (const QString& name : solution.sources + solution.files.keys()) {
        if (editors->editor(name))
            continue;
        editors->showFile(name, target(targetId).languageOf(name), solution.files[name]);
        editors->editor(name)->setReadOnly(true);
    }
    editors->goTo(placeToEdit(lesson.starter(targetId, currentLanguage()).files));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(
        column({wrappingLabel(tr("This is one way to do it. Your own code stays as it is.")), editors, buttons}, 10));
    setWindowTitle(tr("Solution: %1").arg(lesson->title.in(currentLanguage())));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(680, 560);
}

} // namespace aula8
