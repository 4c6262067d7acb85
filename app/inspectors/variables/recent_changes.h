#pragma once

#include "app/machine/control/machine_view.h"

namespace aula8 {

/// Which bytes have just changed: in the last half second while the program runs, and by the last move while paused.
class RecentChanges {
public:
    void take(const MachineView& view);
    void forget() { m_memory.clear(); }
    bool touch(AddressRange range) const;

private:
    Bytes m_memory;
    Moment m_moment;
    std::vector<int> m_changedAt; ///< For each byte, the value of m_clock when it last changed.
    int m_clock = 0;
    int m_oldestShown = 1;
};

} // namespace aula8
