#pragma once

#include "emulator/debug/control/step.h"
#include "emulator/debug/probe/probe.h"
#include "emulator/debug/tracing/call_tracker.h"

#include <algorithm>
#include <utility>

namespace aula8 {

/// Where a step forwards ends. It is shown each access from the step's start on, over as many frames as it takes.
class StepGoal {
public:
    StepGoal(Step step, const CallTracker& calls, const CpuPosition& start)
        : m_step(step), m_depth(step == Step::Out ? calls.depth() : calls.ownDepth()),
          m_interrupts(calls.activation(m_depth).interrupts), m_startPc(start.pc),
          m_startsInOwnCode(calls.activation(calls.ownDepth()).isOwn()), m_leaving(!start.halted) {}

    bool isReachedAt(const Access& access, const CallTracker& calls, bool beginsLine) {
        m_halted |= access.kind == Access::Kind::Halt;
        if (m_step == Step::Instruction)
            m_leaving &= access.kind != Access::Kind::Interrupt;
        else if (calls.current().interrupts > m_interrupts)
            return false;
        if (access.kind != Access::Kind::Execute || std::exchange(m_leaving, false))
            return false;

        const bool isOwnCode = calls.current().isOwn() && calls.current().pc == access.address;
        if (m_step == Step::Instruction || m_step == Step::Out)
            return m_step == Step::Instruction || (calls.depth() < m_depth && isOwnCode);
        m_depth = std::min(m_depth, calls.depth());
        m_interrupts = calls.current().interrupts;
        // A loop on one line never begins another, but each of its halts is worth a step.
        const bool cameRound = m_halted && isOwnCode && access.address == m_startPc;
        return (beginsLine || cameRound) && (m_step == Step::Into || !m_startsInOwnCode || calls.depth() == m_depth);
    }

private:
    Step m_step;
    int m_depth;
    int m_interrupts;
    std::uint16_t m_startPc;
    bool m_startsInOwnCode;
    bool m_leaving; ///< The instruction at which it started has yet to run.
    bool m_halted = false;
};

} // namespace aula8
