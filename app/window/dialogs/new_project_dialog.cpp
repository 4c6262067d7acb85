#include "app/window/dialogs/new_project_dialog.h"

#include "app/appearance/widgets.h"
#include "app/window/dialogs/path_field.h"
#include "app/window/target_choice.h"
#include "compilers/project/project.h"
#include "compilers/support/error.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>

namespace aula8 {

NewProjectDialog::NewProjectDialog(const QString& parentFolder, QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit(tr("my-game"))), m_target(nullptr),
      m_parentFolder(new PathField(PathField::Kind::Folder, parentFolder)),
      m_problem(withRole(wrappingLabel(), "error")) {
    setWindowTitle(tr("New project"));
    const Setup setup = Setup::load();
    QStringList ids;
    for (const Target& option : targets())
        ids << option.id;
    m_target = targetChoice(ids, preferredTarget(ids, setup).id, setup);
    m_name->setObjectName("projectName");
    m_name->selectAll();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    withRole(buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole), "primary");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Machine:"), m_target);
    form->addRow(tr("&Inside:"), m_parentFolder);
    form->addRow(m_problem);
    form->addRow(buttons);
}

QString NewProjectDialog::folder() const {
    return QDir(m_parentFolder->text()).filePath(m_name->text().trimmed());
}

void NewProjectDialog::accept() {
    try {
        if (m_name->text().trimmed().isEmpty())
            throw Error(tr("Give the project a name."));
        Project::create(folder(), m_target->currentData().toString());
        QDialog::accept();
    } catch (const Error& error) {
        m_problem->setText(explain(error));
    }
}

} // namespace aula8
