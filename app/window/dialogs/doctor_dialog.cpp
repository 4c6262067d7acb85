#include "app/window/dialogs/doctor_dialog.h"

#include "app/appearance/theme.h"
#include "app/appearance/widgets.h"
#include "compilers/doctor/doctor.h"

#include <QDialogButtonBox>
#include <QScrollArea>

namespace aula8 {
namespace {

QWidget* findingsPage(const QList<Finding>& findings) {
    QVBoxLayout* layout = column({}, 4, 12);
    for (const Finding& finding : findings) {
        QLabel* details = withRole(wrappingLabel(finding.details.join('\n')), "muted");
        details->setTextInteractionFlags(Qt::TextSelectableByMouse);
        details->setHidden(finding.details.isEmpty());
        const QIcon mark = finding.state == Finding::State::Working ? icon("passed", theme().success)
                                                                    : icon("warning", theme().warning);
        layout->addWidget(
            markedRow(mark, finding.stateText(),
                      framed(column({wrappingLabel(finding.subject + ": " + finding.summary), details}, 0, 2))));
    }
    layout->addStretch();
    return framed(layout, "page");
}

} // namespace

DoctorDialog::DoctorDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Compilers and ROMs"));
    auto* page = new QScrollArea;
    page->setWidgetResizable(true);
    const auto say = [page](const QString& text) { page->setWidget(withRole(wrappingLabel(text), "page")); };
    say(tr("Making a test build with each compiler…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({page, buttons}, 12));
    resize(640, 520);

    m_examining.start([setup = Setup::load()](const std::stop_token& stop) { return examineComputer(setup, stop); },
                      [page](const QList<Finding>& findings) { page->setWidget(findingsPage(findings)); }, say);
}

} // namespace aula8
