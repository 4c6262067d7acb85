#pragma once

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace aula8 {

/// It is accepted only once the project exists.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    NewProjectDialog(const QString& parentFolder, QWidget* parent);

    QString folder() const;
    void accept() override;

private:
    QLineEdit* m_name;
    QComboBox* m_target;
    QLineEdit* m_parentFolder;
    QLabel* m_problem;
};

} // namespace aula8
