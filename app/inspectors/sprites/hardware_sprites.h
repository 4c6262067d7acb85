#pragma once

#include "app/inspectors/inspector_context.h"
#include "app/inspectors/sprites/sprite_report.h"

namespace aula8 {

QList<SpriteReport> reportHardwareSprites(const InspectorContext& context);

} // namespace aula8
