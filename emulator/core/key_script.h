#pragma once

#include "emulator/core/description.h"

#include <map>

namespace aula8 {

/// Which keys are down in each frame of a run.
class KeyScript {
public:
    /// Reads "150-900:q,200:space". Both ends of a range are included. Throws EmulatorError.
    static KeyScript parse(std::string_view text, const MachineDescription& machine);
    std::string toText(const MachineDescription& machine) const;

    void hold(KeyId key, int firstFrame, int lastFrame);
    KeySet at(int frame) const;

private:
    /// Last frames by first frames. The ranges neither overlap nor touch.
    using Ranges = std::map<int, int>;
    std::map<KeyId, Ranges> m_holds;
};

} // namespace aula8
