#include "emulator/debug/tracing/call_tracker.h"

#include <algorithm>
#include <utility>

namespace aula8 {
namespace {

Activation calleeOf(const OpenCall& call) {
    if (call.isInterrupt)
        return {noLine, 0, {}, -1, call.caller.interrupts + 1};
    Activation callee = call.caller;
    callee.sourceLine = -1;
    return callee;
}

} // namespace

CallTracker::CallTracker(const SourceMap& map, int returnOffset, std::vector<OpenCall> calls)
    : m_map(&map), m_returnOffset(returnOffset), m_calls(std::move(calls)) {
    for (OpenCall& call : m_calls) {
        if (call.caller.line == noLine)
            call.caller = m_current;
        m_current = calleeOf(call);
        m_topSlot = call.slot;
    }
}

int CallTracker::ownDepth() const {
    for (int level = depth(); level >= 0; --level)
        if (activation(level).isOwn())
            return level;
    return depth();
}

bool CallTracker::enterLine(LineIndex line) {
    m_current.line = line;
    const int sourceLine = m_map->sourceLines[line];
    return std::exchange(m_current.sourceLine, sourceLine) != sourceLine;
}

void CallTracker::prepareCall(const Access& access, int frame) {
    if (access.kind == Access::Kind::Interrupt)
        arrive(access.address, access.detail);
    if (!m_callIsPending)
        m_pending = {m_current, {frame, std::max(access.cycle, 0)}, m_pc, access.address, 0, m_stackPointer};
    m_pending.isInterrupt |= access.kind == Access::Kind::Interrupt;
    m_pending.framePointer = access.detail;
    m_callIsPending = true;
}

void CallTracker::settle(std::uint16_t pc, std::uint16_t stackPointer) {
    if (std::exchange(m_callIsPending, false) && stackPointer != m_pending.callerStackPointer) {
        open(pc, stackPointer);
        return;
    }
    // A routine may drop return addresses and go straight back to an outer caller.
    constexpr int mostSkipped = 8;
    const int outermost = std::max(depth() - mostSkipped, 0);
    for (int level = depth() - 1; level >= outermost && m_calls[level].slot < stackPointer; --level) {
        if (m_calls[level].returnAddress == pc) {
            closeFrom(level);
            return;
        }
    }
    // A library routine that takes data from after its call comes back further on.
    if (m_map->isOwnCode(pc))
        while (stackPointer > m_topSlot && !m_calls.back().reachesOwnCode && !m_current.isOwn())
            closeFrom(m_calls.size() - 1);
}

void CallTracker::open(std::uint16_t target, std::uint16_t slot) {
    // Calls whose place on the stack this one takes were abandoned. But a library routine may hold the learner's return
    // address in a register meanwhile.
    const bool fromOwnCode = m_map->isOwnCode(m_pending.from) && !m_pending.isInterrupt;
    constexpr int nearby = 256; // Further off, it is another stack.
    while (!m_calls.empty() && m_calls.back().slot <= slot && slot - m_calls.back().slot < nearby &&
           (fromOwnCode || !m_calls.back().caller.isOwn() || (m_pending.isInterrupt && m_calls.back().isInterrupt))) {
        m_pending.caller.interrupts = m_calls.back().caller.interrupts;
        m_calls.pop_back();
    }
    constexpr int deepest = 2000;
    if (depth() == deepest)
        m_calls.erase(m_calls.begin() + deepest / 4, m_calls.begin() + deepest / 2);

    m_topSlot = m_pending.slot = slot;
    m_pending.reachesOwnCode = m_map->isOwnCode(target);
    m_calls.push_back(m_pending);
    m_current = calleeOf(m_pending);
}

void CallTracker::closeFrom(std::size_t level) {
    m_current = m_calls[level].caller;
    m_calls.resize(level);
    m_topSlot = m_calls.empty() ? 0xFFFF : m_calls.back().slot;
}

} // namespace aula8
