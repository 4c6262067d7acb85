#pragma once

#include "emulator/core/description.h"

#include <QKeyEvent>
#include <QMap>

namespace aula8 {

/// Turns the host's key events into the machine's keys. It goes by the character that was typed, not by the key's
/// place, so every layout works.
class HostKeys {
public:
    void setMachine(const MachineDescription* machine);
    void setArrowsAsJoystick(bool enabled);

    /// Whether the machine has a use for this key.
    bool takes(const QKeyEvent& event) const { return keysFor(event).any(); }
    void press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    void releaseAll() { m_held.clear(); }

    KeySet down() const;

private:
    struct Held {
        KeySet keys;
        bool isShift = false;
        /// The host needed Shift for this symbol; the machine has its own way to type it.
        bool usesUpShift = false;
    };

    KeySet keysFor(const QKeyEvent& event) const;

    const MachineDescription* m_machine = nullptr;
    bool m_arrowsAsJoystick = true;
    QMap<quint32, Held> m_held;
};

} // namespace aula8
