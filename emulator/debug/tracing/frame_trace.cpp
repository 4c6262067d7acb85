#include "emulator/debug/tracing/frame_trace.h"

namespace aula8 {

AccessCounts countAccesses(const FrameTrace& trace) {
    const auto zeros = [] { return std::vector<std::uint16_t>(0x10000); };
    AccessCounts counts{zeros(), zeros(), zeros()};
    for (const Access& access : trace.accesses) {
        if (access.kind == Access::Kind::Execute)
            for (int offset = 0; offset < access.value; ++offset)
                ++counts.executions[static_cast<std::uint16_t>(access.address + offset)];
        else if (access.kind == Access::Kind::Read)
            ++counts.reads[access.address];
        else if (access.kind == Access::Kind::Write)
            ++counts.writes[access.address];
    }
    return counts;
}

} // namespace aula8
