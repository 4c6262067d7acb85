#pragma once

#include "emulator/debug/tracing/replayer.h"

namespace aula8 {

/// A fault, traced to the learner's instruction where there is one.
struct Incident {
    Fault fault;
    Moment moment; ///< Just before that instruction.
};

/// Replays what led to a fault that arose in that frame, and names its cause where it is plain.
Incident diagnoseCrash(Replayer& replayer, int frame, const Fault& fault);

/// Looks for the mistakes that need not crash a program. Each look is a few comparisons until something seems wrong.
class MistakeWatch {
public:
    /// The player has just finished a frame. `replayer` is called only if there is something to look into.
    void look(const Player& player, const SourceMap& map, const std::function<Replayer&()>& replayer);
    void forgetAfter(Moment moment);

    /// Each kind comes once.
    const std::vector<Incident>& found() const { return m_found; }

private:
    bool worthLookingInto(Fault::Kind kind, bool suspected, bool& suspectedBefore);

    std::vector<Incident> m_found;
    bool m_stackWasOdd = false;
    bool m_hadHazard = false;
    int m_inquiries = 0;
};

} // namespace aula8
