#include "emulator/debug/tracing/write_search.h"

#include <algorithm>

namespace aula8 {
namespace {

bool answersQuery(const WriteQuery& query, std::span<const Access> accesses, std::size_t index) {
    const Access& write = accesses[index];
    if ((write.value ^ write.detail) & query.mask)
        return true;
    if (query.changesOnly)
        return false;
    constexpr std::size_t longestDetour = 40;
    const auto recent = accesses.first(index).last(std::min(index, longestDetour));
    return query.mask == 0xFF || std::ranges::none_of(recent, [&](const Access& access) {
               return access.kind == Access::Kind::Read && access.address == write.address;
           });
}

/// The cycle of the frame's last answer before `endCycle`.
std::optional<int> lastAnswerIn(std::span<const Access> accesses, const WriteQuery& query, int endCycle) {
    for (std::size_t index = accesses.size(); index-- > 0;) {
        const Access& access = accesses[index];
        if (query.range.contains(access.address) && access.kind == Access::Kind::Write && access.cycle < endCycle &&
            answersQuery(query, accesses, index))
            return access.cycle;
    }
    return std::nullopt;
}

FoundWrite describeWrite(Replayer& replayer, Moment write) {
    FoundWrite found;
    replayer.follow(write.frame, write.cycle + 1, [&](const Access& access, const CallTracker& calls, bool) {
        if (access.kind == Access::Kind::Execute || access.kind == Access::Kind::Interrupt)
            found.moment = {write.frame, std::max(access.cycle, 0)};
        found.access = access;
        found.instruction = calls.pc();
        return true;
    });
    return found;
}

std::optional<FoundWrite> lastEdit(const Recording& recording, const WriteQuery& query, Moment before) {
    std::optional<FoundWrite> found;
    for (const Edit& edit : recording.edits()) {
        // Running back to a change arrives at the edit's own moment, and must then get past it.
        if (edit.moment > before || (edit.moment == before && query.changesOnly) ||
            edit.moment.frame < recording.firstFrame())
            continue;
        for (std::size_t offset = 0; offset < edit.bytes.size(); ++offset)
            if (const std::uint16_t address = edit.address + offset; query.range.contains(address))
                found = {edit.moment, {edit.moment.cycle, address, 0, noLine, edit.bytes[offset]}, 0, true};
    }
    return found;
}

} // namespace

std::optional<FoundWrite> findLastWrite(Replayer& replayer, const WriteQuery& query, Moment before,
                                        const std::function<bool()>& cancelled) {
    const Recording& recording = replayer.recording();
    const std::optional<FoundWrite> edit = lastEdit(recording, query, before);
    const int firstFrame = edit ? edit->moment.frame : recording.firstFrame();
    for (int end = before.frame + (before.cycle > 0 ? 1 : 0); end > firstFrame;) {
        if (cancelled())
            return std::nullopt;
        const int start = std::max(recording.keyFrameFor(end - 1), firstFrame);
        std::optional<Moment> last;
        for (int frame = start; frame < end; ++frame)
            if (const auto cycle = lastAnswerIn(replayer.accessesOf(frame), query,
                                                frame == before.frame ? before.cycle : Probe::frameEnd))
                last = {frame, *cycle};
        if (last)
            return edit && edit->moment > *last ? edit : describeWrite(replayer, *last);
        end = start;
    }
    return edit;
}

} // namespace aula8
