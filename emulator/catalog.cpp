#include "emulator/catalog.h"

#include "emulator/c64/model.h"
#include "emulator/cpc/cpc.h"
#include "emulator/spectrum/models.h"

#include <algorithm>

namespace aula8 {

const std::vector<const MachineModel*>& machineModels() {
    static const std::vector<const MachineModel*> models = {
        &zx::modelOf(zx::Variant::Spectrum48),
        &zx::modelOf(zx::Variant::Spectrum128),
        &cpc::cpc6128(),
        &cpc::cpc464(),
        &c64::model(),
    };
    return models;
}

const MachineModel* findMachineModel(std::string_view id) {
    const auto& models = machineModels();
    const auto found = std::ranges::find(models, id, [](const MachineModel* model) { return model->description.id; });
    return found == models.end() ? nullptr : *found;
}

} // namespace aula8
