#include "app/inspectors/beam/beam_story.h"

#include "app/inspectors/common/marks.h"
#include "app/machine/debugging/source_view.h"

namespace aula8 {

Timeliness timelinessOf(const ScreenWrite& write) {
    return write.flickers ? Timeliness::Flickers : write.late ? Timeliness::Late : Timeliness::InTime;
}

QList<DrawingBurst> drawingBursts(const FrameTrace& trace, const DebugInfo& info) {
    QList<DrawingBurst> bursts;
    QHash<LineIndex, qsizetype> burstOfLine;
    for (const ScreenWrite& write : trace.screenWrites) {
        if (write.value == write.before)
            continue;
        if (!burstOfLine.contains(write.line)) {
            const SourceLocation location = locationOf(info, write.line);
            burstOfLine[write.line] = std::ranges::find(bursts, location, &DrawingBurst::location) - bursts.begin();
            if (burstOfLine[write.line] == bursts.size())
                bursts.emplace_back().location = location;
        }
        DrawingBurst& burst = bursts[burstOfLine[write.line]];
        const Timeliness timeliness = timelinessOf(write);
        if (burst.count == 0 || timeliness > burst.timeliness)
            burst = {burst.location, timeliness, 0, {}, write.beam, {}};
        if (timeliness == burst.timeliness) {
            ++burst.count;
            burst.area |= marks::rectOf(write.area);
            burst.lastBeam = write.beam;
        }
    }
    std::ranges::stable_sort(bursts, std::greater(), &DrawingBurst::timeliness);
    return bursts;
}

} // namespace aula8
