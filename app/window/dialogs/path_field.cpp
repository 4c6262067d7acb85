#include "app/window/dialogs/path_field.h"

#include "app/appearance/theme.h"

#include <QAction>
#include <QFileDialog>

namespace aula8 {

PathField::PathField(Kind kind, const QString& path, const QString& placeholder) : QLineEdit(path) {
    setPlaceholderText(placeholder);
    setMinimumWidth(340);
    QAction* browse = addAction(icon("folder"), TrailingPosition);
    browse->setText(tr("Browse…"));
    connect(browse, &QAction::triggered, this, [this, kind] {
        const QString chosen = kind == Kind::Folder ? QFileDialog::getExistingDirectory(this, {}, text())
                                                    : QFileDialog::getOpenFileName(this, {}, text());
        if (!chosen.isEmpty())
            setText(chosen);
    });
}

} // namespace aula8
