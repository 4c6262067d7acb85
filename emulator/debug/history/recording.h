#pragma once

#include "emulator/core/machine.h"
#include "emulator/debug/moment.h"

#include <deque>
#include <map>

namespace aula8 {

/// A change that the user made to memory.
struct Edit {
    Moment moment;
    std::uint16_t address = 0;
    Bytes bytes;
};

/// Which keys were down, by the frame in which they changed.
class KeyHistory {
public:
    KeySet at(int frame) const;
    /// From that frame on, whatever was there.
    void set(int frame, const KeySet& keys);

private:
    std::map<int, KeySet> m_changes;
};

/// A run: all of its input, and the machine's state once a second, from which any other moment is found by replay.
/// A state holds only the pages that differ from the one before. Copies share the pages, and so are cheap.
class Recording {
public:
    static constexpr int keyInterval = 50;

    /// The machine is at frame 0.
    explicit Recording(const Machine& machine);

    /// The oldest states are dropped, so this is the first frame that can still be drawn.
    int firstFrame() const { return firstKeyFrame() == 0 ? 0 : firstKeyFrame() + 1; }
    Moment end() const { return m_end; }
    /// The memory that the states take.
    std::size_t size() const { return m_size; }

    const KeyHistory& keys() const { return m_keys; }
    /// In order.
    const std::vector<Edit>& edits() const { return m_edits; }

    int firstKeyFrame() const { return m_firstKeyFrame; }
    /// The last frame up to that one which has a state, or else the first that has.
    int keyFrameFor(int frame) const;
    /// As the frame began, before any edit.
    Bytes stateAt(int keyFrame) const;

    /// For the frame at whose start the recording ends.
    void setKeys(const KeySet& keys) { m_keys.set(m_end.frame, keys); }
    /// The machine has run to that moment. It must be told of every frame's start.
    void reach(Moment moment, const Machine& machine);
    /// At the end.
    void addEdit(std::uint16_t address, Bytes bytes) { m_edits.push_back({m_end, address, std::move(bytes)}); }
    void dropAfter(Moment moment);

private:
    struct KeyState {
        std::vector<std::shared_ptr<const Bytes>> pages;
        std::size_t ownSize = 0; ///< Less the pages that it shares with the one before.
    };

    void addState(const Machine& machine);
    void dropOldStates();

    std::deque<std::shared_ptr<const KeyState>> m_states;
    int m_firstKeyFrame = 0;
    std::size_t m_size = 0;
    Moment m_end;
    KeyHistory m_keys;
    std::vector<Edit> m_edits;
};

} // namespace aula8
