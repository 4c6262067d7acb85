#include "emulator/debug/tracing/replayer.h"

#include <algorithm>

namespace aula8 {
namespace {

constexpr int keyInterval = Recording::keyInterval;

/// The part of memory where a stack is, at one key frame.
struct StackCopy {
    int stackPointer = 0;
    int first = 0;
    Bytes bytes;

    int wordAt(int slot) const { return bytes[slot - first] | bytes[slot - first + 1] << 8; }
};

/// The length of the call that ends at that address, or 0.
int callLengthBefore(const Machine& machine, const CpuDescription& cpu, int address) {
    for (const int length : {3, 1})
        if (cpu.isCall(machine.peek(address - length), length))
            return length;
    return 0;
}

} // namespace

Replayer::Replayer(std::unique_ptr<Machine> spare, const Recording& recording, const SourceMap& map)
    : m_recording(recording), m_map(map), m_player(std::move(spare), recording) {}

std::span<Access> Replayer::accessesOf(int frame) {
    if (m_loggedFrame != frame) {
        m_player.goTo({frame});
        m_log.clear();
        m_log.framePointerAt = m_map.framePointerAt;
        m_player.runTo(Probe::frameEnd, Player::noOutputs, &m_log);
        m_loggedFrame = frame;
    }
    return m_log.accesses;
}

CallTracker Replayer::callsAt(int frame) {
    // A whole interval of exact tracking comes first, in which all but the lasting calls end.
    int from = m_recording.keyFrameFor(frame - keyInterval);
    const auto after = m_callsAtFrames.upper_bound(frame);
    const bool known = after != m_callsAtFrames.begin() && std::prev(after)->first >= from;
    if (known)
        from = std::prev(after)->first;
    CallTracker calls = known ? std::prev(after)->second : startCalls(lastingCalls(from));
    for (; from < frame; ++from) {
        track(calls, from);
        if (known || from + 1 >= m_recording.keyFrameFor(frame))
            remember(from + 1, calls);
    }
    return calls;
}

void Replayer::forgetAfter(Moment moment) {
    if (m_player.now() > moment)
        m_player.forgetPlace();
    if (m_loggedFrame >= moment.frame)
        m_loggedFrame = -1;
    m_callsAtFrames.erase(m_callsAtFrames.upper_bound(moment.frame), m_callsAtFrames.end());
    m_openedBeforeKeyFrames.erase(m_openedBeforeKeyFrames.upper_bound(moment.frame), m_openedBeforeKeyFrames.end());
}

CallTracker Replayer::startCalls(std::vector<OpenCall> open) const {
    return {m_map, m_player.probe().anatomy().cpu->returnOffset, std::move(open)};
}

void Replayer::track(CallTracker& calls, int frame) {
    for (Access& access : accessesOf(frame))
        calls.take(access, frame);
}

void Replayer::remember(int frame, const CallTracker& calls) {
    m_callsAtFrames.erase(m_callsAtFrames.begin(), m_callsAtFrames.lower_bound(frame - 3 * keyInterval));
    m_callsAtFrames.erase(m_callsAtFrames.upper_bound(frame + 3 * keyInterval), m_callsAtFrames.end());
    m_callsAtFrames.insert_or_assign(frame, calls);
}

/// The calls that are open at a key frame and still at the next, which may have been made long before. Any word on
/// the stack that points after a call may be one. The key states show in which second it appeared, and a replay of
/// that second shows whether a call put it there and has not returned.
std::vector<OpenCall> Replayer::lastingCalls(int keyFrame) {
    if (keyFrame == 0)
        return {};
    const CpuDescription& cpu = *m_player.probe().anatomy().cpu;
    m_player.goTo({keyFrame});
    constexpr int deepestStack = 2048;
    const int first = m_player.probe().position(0).stackPointer;
    const int end = std::min(first + deepestStack, cpu.stack.first + cpu.stack.size);

    std::map<int, StackCopy> copies;
    const auto stackAt = [&](int frame) -> const StackCopy& {
        if (!copies.contains(frame)) {
            m_player.goTo({frame});
            StackCopy& copy = copies[frame] = {m_player.probe().position(0).stackPointer, first, {}};
            for (int address = first; address < end; ++address)
                copy.bytes.push_back(m_player.machine().peek(address));
        }
        return copies[frame];
    };

    std::vector<OpenCall> suspects;
    for (int slot = end - 2; slot >= first; --slot) {
        OpenCall call;
        call.slot = slot;
        call.callerStackPointer = slot + 2;
        call.returnAddress = stackAt(keyFrame).wordAt(slot) + cpu.returnOffset;
        call.from = call.returnAddress - callLengthBefore(m_player.machine(), cpu, call.returnAddress);
        if (call.from != call.returnAddress)
            suspects.push_back(call);
    }

    std::vector<OpenCall> calls;
    for (OpenCall& suspect : suspects) {
        const auto isThereAt = [&](int frame) {
            const StackCopy& stack = stackAt(frame);
            return stack.stackPointer <= suspect.slot &&
                   stack.wordAt(suspect.slot) + cpu.returnOffset == suspect.returnAddress;
        };
        int absent = m_recording.firstKeyFrame();
        if (!isThereAt(m_recording.keyFrameFor(keyFrame + keyInterval)))
            continue;
        if (isThereAt(absent)) {
            // It is older than the recording, so the learner's calls have to be taken on trust.
            const LineIndex line = m_map.lineAt[suspect.from];
            if (absent > 0 && line != noLine) {
                suspect.caller = {line, suspect.from, {}, m_map.sourceLines[line]};
                calls.push_back(suspect);
            }
            continue;
        }
        int present = keyFrame;
        while (present - absent > keyInterval) {
            const int middle = m_recording.keyFrameFor((absent + present) / 2);
            (isThereAt(middle) ? present : absent) = middle;
        }
        for (const OpenCall& call : callsOpenedBefore(present))
            if (call.slot == suspect.slot && call.returnAddress == suspect.returnAddress && call.caller.interrupts == 0)
                calls.push_back(call);
    }
    return calls;
}

const std::vector<OpenCall>& Replayer::callsOpenedBefore(int keyFrame) {
    if (!m_openedBeforeKeyFrames.contains(keyFrame)) {
        CallTracker calls = startCalls();
        for (int frame = keyFrame - keyInterval; frame < keyFrame; ++frame)
            track(calls, frame);
        const CpuPosition position = m_player.probe().position(0);
        calls.arrive(position.pc, position.stackPointer);
        m_openedBeforeKeyFrames[keyFrame] = calls.calls();
    }
    return m_openedBeforeKeyFrames[keyFrame];
}

} // namespace aula8
