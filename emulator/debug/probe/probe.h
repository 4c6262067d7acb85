#pragma once

#include "emulator/core/machine.h"
#include "emulator/debug/probe/access.h"
#include "emulator/debug/probe/anatomy.h"
#include "emulator/debug/probe/hardware_state.h"
#include "emulator/debug/probe/screen_map.h"

#include <limits>

namespace aula8 {

struct CpuPosition {
    std::uint16_t pc = 0;
    std::uint16_t stackPointer = 0; ///< The address of the byte that was pushed last.
    std::uint16_t framePointer = 0;
    bool halted = false;
};

/// A register that holds the wrong value for something that is about to happen. The program may well survive it.
struct Hazard {
    Fault fault;
    std::string registerName;
    unsigned rightValue = 0;
};

/// The inside of one Machine, which must outlive it. All that the debugger knows of a machine comes through here.
class Probe {
public:
    static constexpr int frameEnd = std::numeric_limits<int>::max() / 4;

    virtual ~Probe() = default;

    /// It lasts as long as the program.
    virtual const Anatomy& anatomy() const = 0;

    /// CPU cycles since the frame's start. The last instruction of one frame runs a little into the next.
    virtual int clock() const = 0;
    /// Machine::runFrame() in pieces: beginFrame(), then runTo() until it gives true, which says that the frame has
    /// ended. It stops between instructions, at `cycle` or just after, with the picture drawn as far as the beam has
    /// come. A log makes it use the instrumented loop.
    virtual void beginFrame(FrameOutputs outputs) = 0;
    virtual bool runTo(int cycle, AccessLog* log) = 0;

    /// `framePointerAt` is as in AccessLog.
    virtual CpuPosition position(std::uint16_t framePointerAt) const = 0;
    virtual std::vector<MemoryBank> banks() const = 0;
    virtual std::vector<ChipState> chips() const = 0;
    virtual std::vector<HardwareSprite> sprites() const { return {}; }
    virtual std::shared_ptr<const ScreenMap> screenMap() const = 0;
    /// What the beam would draw there now.
    virtual PixelSource pixelSource(int x, int y) const = 0;
    /// Whether the CPU would find the machine's own code there: a ROM, or a jump table of the firmware.
    virtual bool isSystemCode(std::uint16_t address) const = 0;
    /// Asked between frames.
    virtual std::optional<Hazard> hazard() const { return {}; }
};

} // namespace aula8
