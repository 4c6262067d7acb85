#include "app/window/target_choice.h"

#include "compilers/project/target.h"

#include <QCoreApplication>

namespace aula8 {

QComboBox* targetChoice(const QStringList& ids, const QString& chosen, const Setup& setup) {
    auto* choice = new QComboBox;
    choice->setObjectName("target");
    choice->setAccessibleName(QCoreApplication::translate("TargetChoice", "Machine and compiler"));
    choice->setToolTip(choice->accessibleName());
    const QString missing = QCoreApplication::translate("TargetChoice", "%1 (not installed)");
    for (const QString& id : ids.contains(chosen) ? ids : ids + QStringList(chosen)) {
        const Target& option = target(id);
        choice->addItem(option.isInstalled(setup) ? option.title : missing.arg(option.title), id);
    }
    choice->setCurrentIndex(choice->findData(chosen));
    return choice;
}

} // namespace aula8
