#include "app/media/medium_file.h"

#include "compilers/support/error.h"
#include "compilers/support/files.h"
#include "emulator/catalog.h"

#include <QFileInfo>

namespace aula8 {
namespace {

std::string mediumFormatOf(const QString& path) {
    return QFileInfo(path).suffix().toLower().toStdString();
}

} // namespace

QList<const MachineModel*> modelsThatLoad(const QString& path) {
    QList<const MachineModel*> models;
    for (const MachineModel* model : machineModels())
        if (std::ranges::count(model->description.loadFormats, mediumFormatOf(path)) > 0 && !QFileInfo(path).isDir())
            models << model;
    return models;
}

LoadedMedium loadIntoFirstThatTakesIt(const QList<const MachineModel*>& models, const QString& path,
                                      const Setup& setup) {
    const Medium medium{mediumFormatOf(path), toBytes(readFile(path))};
    QStringList reasons;
    QStringList refusals;
    for (const MachineModel* model : models) {
        try {
            const std::shared_ptr<Machine> machine = createMachine(*model, setup);
            machine->load(medium);
            return {medium, model, machine};
        } catch (const EmulatorError& error) {
            // A ROM that cannot be read is an Error, and must not pass the file on to another machine.
            if (const QString reason = explain(error); !reasons.contains(reason)) {
                reasons << reason;
                refusals << "\n  " + QString::fromStdString(model->description.title) + ": " + reason;
            }
        }
    }
    throw Error(path + ':' + (reasons.size() == 1 ? ' ' + reasons.first() : refusals.join("")));
}

} // namespace aula8
