#pragma once

#include "app/support/background_job.h"

#include <QDialog>

namespace aula8 {

/// What `aula8 doctor` prints. Closing it stops the test builds.
class DoctorDialog : public QDialog {
    Q_OBJECT

public:
    explicit DoctorDialog(QWidget* parent);

private:
    BackgroundJob m_examining;
};

} // namespace aula8
