#include "app/cli/run/started_program.h"

#include "app/cli/build_project.h"
#include "compilers/support/error.h"
#include "emulator/catalog.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace aula8 {
namespace {

QString titleOf(const MachineModel& model) {
    return QString::fromStdString(model.description.title);
}

QList<const MachineModel*> modelsThatLoad(const std::string& format) {
    QList<const MachineModel*> models;
    for (const MachineModel* model : machineModels())
        if (std::ranges::count(model->description.loadFormats, format) > 0)
            models << model;
    return models;
}

/// Several machines share an ending, and only the contents tell whose file it is.
std::unique_ptr<Machine> loadIntoFirstThatTakesIt(const QList<const MachineModel*>& models, const QString& path,
                                                  const Medium& medium, const Setup& setup) {
    QStringList reasons;
    QStringList refusals;
    for (const MachineModel* model : models) {
        try {
            std::unique_ptr<Machine> machine = createMachine(*model, setup);
            machine->load(medium);
            return machine;
        } catch (const EmulatorError& error) {
            // A ROM that cannot be read is an Error, and must not pass the file on to another machine.
            if (const QString reason = explain(error); !reasons.contains(reason)) {
                reasons << reason;
                refusals << "\n  " + titleOf(*model) + ": " + reason;
            }
        }
    }
    throw Error(path + ':' + (reasons.size() == 1 ? ' ' + reasons.first() : refusals.join("")));
}

StartedProgram startProject(const Project& project, const QString& machineId, const Setup& setup) {
    const MachineModel& model = machineId.isEmpty() ? project.model() : machineModel(machineId);
    if (model.description.family != project.model().description.family)
        throw Error(QCoreApplication::translate("RunCommand", "A program for %1 cannot run on the %2.")
                        .arg(project.target, titleOf(model)));
    std::unique_ptr<Machine> machine = createMachine(model, setup);
    const auto [status, result] = buildProject(project, setup);
    if (status != ExitStatus::Done)
        return {status};
    machine->start(result.program);
    return {status, std::move(machine), result.debugInfo};
}

} // namespace

StartedProgram startProgramAt(const QString& path, const QString& targetId, const QString& machineId,
                              const Setup& setup) {
    const QFileInfo file(path);
    const std::string format = file.suffix().toLower().toStdString();
    QList<const MachineModel*> models = modelsThatLoad(format);
    if (models.isEmpty() || file.isDir())
        return startProject(Project::open(path, targetId), machineId, setup);

    if (!machineId.isEmpty()) {
        models = {&machineModel(machineId)};
    } else if (!targetId.isEmpty()) {
        const MachineModel& usual = machineModel(target(targetId).machine);
        models.removeIf(
            [&](const MachineModel* model) { return model->description.family != usual.description.family; });
        if (models.isEmpty())
            models = {&usual};
    }
    return {ExitStatus::Done, loadIntoFirstThatTakesIt(models, path, {format, toBytes(readFile(path))}, setup)};
}

} // namespace aula8
