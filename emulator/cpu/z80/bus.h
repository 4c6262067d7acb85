#pragma once

#include "emulator/cpu/z80/registers.h"

#include <concepts>

namespace aula8::z80 {

/// What a machine gives the CPU. The CPU keeps no time: each call below is one machine cycle, in the order in which the
/// chip makes them, and the bus adds its T-states and any contention or wait states.
template <class Machine>
concept Bus = requires(Machine bus, Word address, Byte value, int tStates) {
    /// An opcode fetch: 4 T-states.
    { bus.fetch(address) } -> std::same_as<Byte>;
    /// 3 T-states each.
    { bus.read(address) } -> std::same_as<Byte>;
    bus.write(address, value);
    /// 1 to 7 T-states of work inside the CPU, which leaves that address on the bus.
    bus.idle(address, tStates);
    /// 4 T-states each.
    { bus.in(address) } -> std::same_as<Byte>;
    bus.out(address, value);

    /// The level of INT. It is looked at only when a run begins, after I/O and after interrupts are enabled, so the
    /// deadline must come no later than the moment when it next turns on.
    { bus.interruptRequested() } -> std::same_as<bool>;
    /// 6 T-states. Gives the byte on the data bus, which in mode 0 must be an RST.
    { bus.acknowledgeInterrupt() } -> std::same_as<Byte>;

    /// In any unit. No instruction begins once now() has reached deadline(), which in(), out() and
    /// acknowledgeInterrupt() may move.
    { bus.now() } -> std::same_as<int>;
    { bus.deadline() } -> std::same_as<int>;
    /// Stands for the opcode fetches that a halted CPU makes from that address until the deadline, and counts them.
    { bus.waitHalted(address) } -> std::same_as<int>;
    /// Asked before each instruction; true ends the run there, and may be asked again first. It serves ROM traps and
    /// breakpoints.
    { bus.stopsAt(address) } -> std::same_as<bool>;
};

} // namespace aula8::z80
