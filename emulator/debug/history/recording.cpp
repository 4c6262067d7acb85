#include "emulator/debug/history/recording.h"

#include <algorithm>

namespace aula8 {
namespace {

constexpr std::size_t statePageSize = 1024;
/// A page's pointer in each state, and its header and count on the heap.
constexpr std::size_t pagePointerSize = sizeof(std::shared_ptr<Bytes>);
constexpr std::size_t pageHeaderSize = 64;

/// Ten minutes are always kept, with a little over for machines that run above 50 Hz. Up to an hour is, while it is
/// small.
constexpr std::size_t statesAlwaysKept = 605;
constexpr std::size_t mostStates = 3600;
constexpr std::size_t comfortableSize = 32'000'000;

} // namespace

KeySet KeyHistory::at(int frame) const {
    const auto after = m_changes.upper_bound(frame);
    return after == m_changes.begin() ? KeySet() : std::prev(after)->second;
}

void KeyHistory::set(int frame, const KeySet& keys) {
    m_changes.erase(m_changes.lower_bound(frame), m_changes.end());
    if (at(frame) != keys)
        m_changes[frame] = keys;
}

Recording::Recording(const Machine& machine) {
    addState(machine);
}

int Recording::keyFrameFor(int frame) const {
    const int last = static_cast<int>(m_states.size()) - 1;
    return m_firstKeyFrame + std::clamp((frame - m_firstKeyFrame) / keyInterval, 0, last) * keyInterval;
}

Bytes Recording::stateAt(int keyFrame) const {
    const KeyState& key = *m_states.at((keyFrame - m_firstKeyFrame) / keyInterval);
    Bytes state;
    state.reserve(key.pages.size() * statePageSize);
    for (const auto& page : key.pages)
        state.insert(state.end(), page->begin(), page->end());
    return state;
}

void Recording::reach(Moment moment, const Machine& machine) {
    if (moment <= m_end)
        return;
    m_end = moment;
    if (moment.cycle == 0 && moment.frame % keyInterval == 0) {
        addState(machine);
        dropOldStates();
    }
}

void Recording::addState(const Machine& machine) {
    const Bytes state = machine.saveState();
    KeyState key;
    key.pages.reserve(state.size() / statePageSize + 1);
    for (std::size_t start = 0; start < state.size(); start += statePageSize) {
        const ByteView page = ByteView(state).subspan(start, std::min(statePageSize, state.size() - start));
        const std::size_t index = key.pages.size();
        const bool same = !m_states.empty() && index < m_states.back()->pages.size() &&
                          std::ranges::equal(page, *m_states.back()->pages[index]);
        key.pages.push_back(same ? m_states.back()->pages[index]
                                 : std::make_shared<const Bytes>(page.begin(), page.end()));
        key.ownSize += pagePointerSize + (same ? 0 : page.size() + pageHeaderSize);
    }
    m_size += key.ownSize;
    m_states.push_back(std::make_shared<const KeyState>(std::move(key)));
}

void Recording::dropOldStates() {
    while (m_states.size() > mostStates || (m_states.size() > statesAlwaysKept && m_size > comfortableSize)) {
        // The next state inherits the pages that they share, so what is freed is as much as it had of its own.
        m_size -= m_states[1]->ownSize;
        m_states.pop_front();
        m_firstKeyFrame += keyInterval;
    }
}

void Recording::dropAfter(Moment moment) {
    m_end = std::min(m_end, moment);
    std::erase_if(m_edits, [&](const Edit& edit) { return edit.moment > moment; });
    for (; keyFrameFor(moment.frame + keyInterval) > moment.frame && m_states.size() > 1; m_states.pop_back())
        m_size -= m_states.back()->ownSize;
}

} // namespace aula8
