#pragma once

#include "app/support/preferences.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace aula8 {

/// Language, colours, workspace, and the user's own compilers and ROMs. Accepting it saves them.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(QWidget* parent);

    void accept() override;

private:
    QFormLayout* generalForm();
    QFormLayout* toolchainForm();
    QFormLayout* romForm();

    QComboBox* m_language = nullptr;
    QComboBox* m_theme = nullptr;
    QLineEdit* m_workspace = nullptr;
    QMap<QString, QLineEdit*> m_toolchainFolders;
    QMap<QString, QLineEdit*> m_romFiles;
    QLabel* m_problem;
};

} // namespace aula8
