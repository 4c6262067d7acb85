#include "tests/emulator/z80/flat_bus.h"

#include "emulator/cpu/z80/z80.h"

namespace aula8::test {
namespace {

struct FlatBus {
    using Byte = z80::Byte;
    using Word = z80::Word;
    using Cycle = FlatZ80::Cycle;

    FlatZ80& machine;
    int end = 0;

    [[gnu::noinline]] Byte note(Cycle::Kind kind, int tStates, Word address, Byte value) {
        machine.cycles.push_back({kind, machine.time, address, value});
        machine.time += tStates;
        return value;
    }

    [[gnu::noinline]] Byte fetch(Word address) { return note(Cycle::Fetch, 4, address, machine.memory[address]); }
    [[gnu::noinline]] Byte read(Word address) { return note(Cycle::Read, 3, address, machine.memory[address]); }
    [[gnu::noinline]] void write(Word address, Byte value) {
        machine.memory[address] = note(Cycle::Write, 3, address, value);
    }
    [[gnu::noinline]] void idle(Word address, int tStates) {
        while (tStates-- > 0)
            note(Cycle::Idle, 1, address, 0);
    }
    Byte in(Word address) { return note(Cycle::In, 4, address, machine.port(address)); }
    void out(Word address, Byte value) { note(Cycle::Out, 4, address, value); }

    bool interruptRequested() const { return machine.interruptLine; }
    Byte acknowledgeInterrupt() {
        machine.time += 6;
        return machine.interruptData;
    }

    int now() const { return machine.time; }
    int deadline() const { return end; }
    int waitHalted(Word address) {
        fetch(address);
        return 1;
    }
    static bool stopsAt(Word) { return false; }
};

} // namespace

void FlatZ80::runUntil(int deadline) {
    FlatBus bus{*this, deadline};
    z80::run(registers, bus);
}

void FlatZ80::step() {
    do
        runUntil(time + 1);
    while (registers.pendingPrefix != 0);
}

void FlatZ80::nmi() {
    FlatBus bus{*this};
    z80::takeNmi(registers, bus);
}

} // namespace aula8::test
