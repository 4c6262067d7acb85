#pragma once

#include "emulator/debug/tracing/source_map.h"

namespace aula8 {

/// What one routine is doing.
struct Activation {
    /// The learner's last instruction. A library routine has its caller's, and an interrupt begins with none.
    LineIndex line = noLine;
    std::uint16_t pc = 0;
    Moment moment;
    int sourceLine = -1; ///< Below 0 unless the routine itself has run the learner's code.
    int interrupts = 0;  ///< How many it is within.

    bool isOwn() const { return sourceLine >= 0; }
};

/// A call or an interrupt that has not returned.
struct OpenCall {
    Activation caller;
    Moment moment;
    std::uint16_t from = 0;
    std::uint16_t returnAddress = 0;
    std::uint16_t slot = 0; ///< Where on the stack the return address is.
    std::uint16_t callerStackPointer = 0;
    std::uint16_t framePointer = 0;
    bool isInterrupt = false;
    bool reachesOwnCode = false;
};

/// Follows a log of accesses, and knows the call stack at each. A call ends when its return address is reached, by
/// whatever instruction: 8-bit compilers pop that address, push it elsewhere and jump through it.
class CallTracker {
public:
    /// `returnOffset` is the CPU's. The calls are those already open, the outermost first.
    CallTracker(const SourceMap& map, int returnOffset, std::vector<OpenCall> calls = {});

    /// Takes the next access, and fills in its line. True if it is the first instruction of a source line.
    bool take(Access& access, int frame) {
        bool beginsLine = false;
        if (access.kind == Access::Kind::Execute)
            beginsLine = execute(access.address, access.detail, {frame, access.cycle < 0 ? 0 : access.cycle});
        else if (access.kind == Access::Kind::Write)
            followReturnAddress(access);
        else if (access.kind == Access::Kind::Call || access.kind == Access::Kind::Interrupt)
            prepareCall(access, frame);
        access.line = m_current.line;
        return beginsLine;
    }

    bool execute(std::uint16_t pc, std::uint16_t stackPointer, Moment moment) {
        arrive(pc, stackPointer);
        const LineIndex line = m_map->lineAt[pc];
        if (line == noLine)
            return false;
        m_current.pc = pc;
        m_current.moment = moment;
        return (line != m_current.line || !m_current.isOwn()) && enterLine(line);
    }

    /// The CPU is between instructions, and has come there.
    void arrive(std::uint16_t pc, std::uint16_t stackPointer) {
        if (m_callIsPending || stackPointer > m_topSlot)
            settle(pc, stackPointer);
        else if (!m_current.isOwn() && !m_calls.empty() && pc == m_calls.back().returnAddress && m_map->isOwnCode(pc))
            closeFrom(m_calls.size() - 1); // z88dk's helpers leave a value where the return address was.
        m_pc = pc;
        m_stackPointer = stackPointer;
    }

    const Activation& current() const { return m_current; }
    const std::vector<OpenCall>& calls() const { return m_calls; }
    int depth() const { return static_cast<int>(m_calls.size()); }
    /// From 0, the outermost, to depth().
    const Activation& activation(int level) const { return level == depth() ? m_current : m_calls[level].caller; }
    /// The innermost level that is the learner's code, or else depth().
    int ownDepth() const;
    /// Of the instruction that is running.
    std::uint16_t pc() const { return m_pc; }
    std::uint16_t stackPointer() const { return m_stackPointer; }
    /// Whether that access of the running instruction is a push.
    bool isPush(const Access& access) const {
        constexpr int mostBytesPushed = 3;
        return access.kind == Access::Kind::Write &&
               static_cast<std::uint16_t>(m_stackPointer - 1 - access.address) < mostBytesPushed;
    }

private:
    bool enterLine(LineIndex line);
    void prepareCall(const Access& access, int frame);
    void settle(std::uint16_t pc, std::uint16_t stackPointer);
    void open(std::uint16_t target, std::uint16_t slot);
    void closeFrom(std::size_t level);

    void followReturnAddress(const Access& write) {
        // It is pushed high byte first. One that goes lower on the stack is that of another call from the same place.
        if (write.address > m_topSlot && write.address + 1 == m_lastWritten &&
            (m_lastValue << 8 | write.value) + m_returnOffset == m_calls.back().returnAddress &&
            static_cast<std::uint16_t>(m_stackPointer - write.address) <= 2)
            m_topSlot = m_calls.back().slot = write.address;
        m_lastWritten = write.address;
        m_lastValue = write.value;
    }

    const SourceMap* m_map;
    int m_returnOffset;
    std::vector<OpenCall> m_calls;
    Activation m_current;
    OpenCall m_pending;
    bool m_callIsPending = false;
    std::uint16_t m_topSlot = 0xFFFF;
    std::uint16_t m_pc = 0;
    std::uint16_t m_stackPointer = 0;
    std::uint16_t m_lastWritten = 0;
    std::uint8_t m_lastValue = 0;
};

} // namespace aula8
