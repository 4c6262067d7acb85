#pragma once

#include "emulator/core/description.h"
#include "emulator/core/message.h"
#include "emulator/core/program.h"

#include <memory>

namespace aula8 {

class Probe;
struct AccessLog;

/// What a frame should produce. Leaving either out is faster and never changes what the program does.
struct FrameOutputs {
    bool picture = true;
    bool sound = false;
};

struct RegisterValue {
    std::string name;
    unsigned value = 0;
    int bits = 8;
};

/// Why a program can no longer go on: it reset the machine, stopped the CPU for good, or called something we lack.
struct Fault {
    /// A machine tells the first few. The debugger finds the rest, by looking at what led to one.
    enum class Kind {
        Other,
        HaltedForGood,
        Reset,
        BadInstruction, ///< The 6510 reached a BRK or jammed.
        JumpIntoData,
        StackOverflow,
        SystemRegisterChanged, ///< IY, under the Spectrum ROM's interrupt.
    };

    Message message;
    std::uint16_t address = 0;
    Kind kind = Kind::Other;
};

/// An emulated computer. The same start and the same keys always give the same bytes. Use it from one thread at a time.
class Machine {
public:
    virtual ~Machine() = default;

    virtual const MachineDescription& description() const = 0;

    /// Both leave the machine at frame 0, as its own loader would hand the program over, and throw EmulatorError.
    virtual void start(const Program& program) = 0;
    virtual void load(const Medium& medium) = 0;

    virtual void setKeys(const KeySet& down) = 0;
    /// Always returns after one frame of the machine's time, whatever the program does.
    virtual void runFrame(FrameOutputs outputs) = 0;

    /// The last frame that was drawn, row by row, a palette index per pixel.
    virtual ByteView picture() const = 0;
    /// The last frame's mono samples, if they were asked for.
    virtual std::span<const std::int16_t> sound() const = 0;

    /// Memory as the program sees it now. Looking has no side effects.
    virtual std::uint8_t peek(std::uint16_t address) const = 0;
    virtual void poke(std::uint16_t address, std::uint8_t value) = 0;
    /// 65,536 bytes: the RAM at each address, under any ROM; the ROM itself where there is no RAM.
    virtual Bytes ram() const = 0;
    virtual std::vector<RegisterValue> registers() const = 0;
    virtual std::optional<Fault> fault() const = 0;

    /// For the debugger and the inspectors.
    virtual std::unique_ptr<Probe> probe() = 0;

    /// The complete state, for a machine of the same model and ROMs in this process. It is not a file format.
    virtual Bytes saveState() const = 0;
    virtual void restoreState(ByteView state) = 0;
};

} // namespace aula8
