#include "app/inspectors/variables/recent_changes.h"

namespace aula8 {

void RecentChanges::take(const MachineView& view) {
    constexpr int viewsInHalfASecond = 25;
    if (m_memory.empty()) {
        m_changedAt.assign(view.memory.size(), 0);
        m_memory = view.memory;
    }
    if (std::exchange(m_moment, view.moment) != view.moment || m_memory != view.memory)
        ++m_clock;
    m_oldestShown = std::max(1, view.paused ? m_clock : m_clock - viewsInHalfASecond);

    // Most of memory stays as it is, and whole pages compare quickly.
    constexpr std::size_t page = 256;
    for (std::size_t start = 0; start + page <= m_memory.size(); start += page) {
        if (std::equal(&m_memory[start], &m_memory[start] + page, &view.memory[start]))
            continue;
        for (std::size_t address = start; address < start + page; ++address)
            if (std::exchange(m_memory[address], view.memory[address]) != view.memory[address])
                m_changedAt[address] = m_clock;
    }
}

bool RecentChanges::touch(AddressRange range) const {
    const int end = std::min(range.first + range.size, static_cast<int>(m_changedAt.size()));
    for (int address = range.first; address < end; ++address)
        if (m_changedAt[address] >= m_oldestShown)
            return true;
    return false;
}

} // namespace aula8
