#include "app/window/dialogs/settings_dialog.h"

#include "app/appearance/widgets.h"
#include "app/window/dialogs/path_field.h"
#include "compilers/support/error.h"
#include "compilers/toolchains/toolchain.h"
#include "emulator/catalog.h"
#include "lessons/engine/workspace/workspace.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QTabWidget>

namespace aula8 {
namespace {

QComboBox* preferenceChoice(const Preference<QString>& preference,
                            std::initializer_list<std::pair<QString, QString>> options) {
    auto* choice = new QComboBox;
    choice->setObjectName(preference.key);
    for (const auto& [value, title] : options)
        choice->addItem(title, value);
    choice->setCurrentIndex(std::max(0, choice->findData(preference.get())));
    return choice;
}

QMap<QString, QString> filledIn(const QMap<QString, QLineEdit*>& fields) {
    QMap<QString, QString> values;
    for (auto field = fields.begin(); field != fields.end(); ++field)
        if (!field.value()->text().isEmpty())
            values[field.key()] = field.value()->text();
    return values;
}

} // namespace

SettingsDialog::SettingsDialog(QWidget* parent) : QDialog(parent), m_problem(withRole(wrappingLabel(), "error")) {
    setWindowTitle(tr("Settings"));
    auto* tabs = new QTabWidget;
    tabs->addTab(framed(generalForm()), tr("General"));
    tabs->addTab(framed(toolchainForm()), tr("Compilers"));
    tabs->addTab(framed(romForm()), tr("ROMs"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({tabs, m_problem, buttons}, 10));
}

QFormLayout* SettingsDialog::generalForm() {
    m_language =
        preferenceChoice(preferences::language, {{{}, tr("As the system")}, {"en", "English"}, {"es", "Español"}});
    m_theme =
        preferenceChoice(preferences::theme, {{{}, tr("As the system")}, {"light", tr("Light")}, {"dark", tr("Dark")}});
    m_workspace = new PathField(PathField::Kind::Folder, preferences::workspace.get(), Workspace::defaultFolder());
    auto* form = new QFormLayout;
    form->addRow(tr("&Language:"), m_language);
    form->addRow(tr("&Colours:"), m_theme);
    form->addRow(tr("&Folder for your work:"), m_workspace);
    return form;
}

QFormLayout* SettingsDialog::toolchainForm() {
    auto* form = new QFormLayout;
    form->addRow(wrappingLabel(tr("Name a folder only for a compiler that Aula8 does not find by itself.")));
    const Setup setup = Setup::load();
    for (const Target& option : targets()) {
        const Toolchain& toolchain = *option.toolchain;
        if (m_toolchainFolders.contains(toolchain.id()))
            continue;
        const QString found = toolchain.locate({});
        m_toolchainFolders[toolchain.id()] =
            new PathField(PathField::Kind::Folder, setup.toolchainFolders.value(toolchain.id()),
                          found.isEmpty() ? tr("Not found") : found);
        form->addRow(toolchain.title() + ':', m_toolchainFolders[toolchain.id()]);
    }
    return form;
}

QFormLayout* SettingsDialog::romForm() {
    auto* form = new QFormLayout;
    form->addRow(wrappingLabel(tr("Free ROMs are used unless you name your own.")));
    const Setup setup = Setup::load();
    for (const MachineModel* model : machineModels())
        for (const RomSlot& slot : model->description.roms) {
            const QString name = QString::fromStdString(slot.name);
            if (m_romFiles.contains(name))
                continue;
            m_romFiles[name] = new PathField(PathField::Kind::File, setup.romFiles.value(name),
                                             QString::fromStdString(slot.defaultFile));
            form->addRow(translated({slot.title}) + ':', m_romFiles[name]);
        }
    return form;
}

void SettingsDialog::accept() {
    const Setup setup{filledIn(m_toolchainFolders), filledIn(m_romFiles)};
    try {
        for (const MachineModel* model : machineModels())
            for (const RomSlot& slot : model->description.roms)
                if (setup.romFiles.contains(QString::fromStdString(slot.name)))
                    readRom(slot, setup);
    } catch (const Error& error) {
        m_problem->setText(explain(error));
        return;
    }
    setup.save();
    preferences::language.set(m_language->currentData().toString());
    preferences::theme.set(m_theme->currentData().toString());
    preferences::workspace.set(m_workspace->text());
    QDialog::accept();
}

} // namespace aula8
