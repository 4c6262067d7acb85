#pragma once

#include "emulator/cpu/mos6510/opcodes.h"
#include "emulator/cpu/mos6510/operations.h"

#include <concepts>

namespace aula8::mos6510 {

/// What the CPU is wired to. Each access is one cycle; a read may first wait for the bus (the RDY pin). The 6510's port
/// at addresses 0 and 1 belongs to the bus too, since its pins decide what the bus reaches.
template <class T>
concept Bus = requires(T bus, std::uint16_t address, std::uint8_t value, Cycle cycle) {
    { bus.now() } -> std::same_as<Cycle>; // The cycle of the next access.
    { bus.fetchOpcode(address) } -> std::same_as<std::uint8_t>;
    { bus.read(address) } -> std::same_as<std::uint8_t>;
    bus.dummyRead(address); // A read whose value the CPU drops.
    bus.write(address, value);
    { bus.irqLowAt(cycle) } -> std::same_as<bool>;
    { bus.nmiPendingAt(cycle) } -> std::same_as<bool>; // NMI fell by then, and that edge is not acknowledged yet.
    bus.acknowledgeNmi();
    bus.needsAttention(); // The CPU has jammed, or may have unmasked an IRQ that the run loop was ignoring.
    bus.breakExecuted(address);
};

/// The NMOS 6502 core of the 6510: every opcode, with every bus cycle. It works on its own copy of the state, so that a
/// run loop that has it as a local keeps it in the host's registers.
template <Bus BusType>
class Cpu {
public:
    Cpu(const State& state, BusType& bus) : m_state(state), m_bus(bus) {}

    const State& state() const { return m_state; }

    /// One instruction. It does not look at the interrupt lines: see takeInterrupt().
    [[gnu::always_inline]] void step() {
#define MOS6510_CASE(code)                                                                                             \
    case (code):                                                                                                       \
        return execute<opcodes[code].operation, opcodes[code].mode>();
#define MOS6510_CASES_4(code)                                                                                          \
    MOS6510_CASE(code) MOS6510_CASE((code) + 1) MOS6510_CASE((code) + 2) MOS6510_CASE((code) + 3)
#define MOS6510_CASES_16(code)                                                                                         \
    MOS6510_CASES_4(code) MOS6510_CASES_4((code) + 4) MOS6510_CASES_4((code) + 8) MOS6510_CASES_4((code) + 12)
#define MOS6510_CASES_64(code)                                                                                         \
    MOS6510_CASES_16(code) MOS6510_CASES_16((code) + 16) MOS6510_CASES_16((code) + 32) MOS6510_CASES_16((code) + 48)
        switch (m_bus.fetchOpcode(m_state.pc++)) {
            MOS6510_CASES_64(0x00)
            MOS6510_CASES_64(0x40)
            MOS6510_CASES_64(0x80)
            MOS6510_CASES_64(0xc0)
        }
    }

    /// Between instructions: enters the handler if the instruction before saw an interrupt, and says whether it did.
    bool takeInterrupt() {
        const bool recorded = m_state.poll.instructionEnd == m_bus.now();
        const Poll poll = recorded ? m_state.poll : pollAt(m_bus.now() - 2, m_state.flags.irqMasked);
        if (!m_bus.nmiPendingAt(poll.nmiCycle) && !m_bus.irqLowAt(poll.irqCycle))
            return false;
        idle();
        idle();
        enterHandler(0);
        return true;
    }

private:
    static constexpr std::uint16_t stackPage = 0x100;
    static constexpr std::uint16_t nmiVector = 0xfffa;
    static constexpr std::uint16_t irqVector = 0xfffe;

    template <Operation operation, Mode mode>
    void execute() {
        using enum Operation;
        if constexpr (operation <= Sbc) {
            consume<operation>(m_state, m_bus.read(address<mode, false>()));
        } else if constexpr (operation <= Sre && mode == Mode::Imp) {
            idle();
            m_state.a = modify<operation>(m_state, m_state.a);
        } else if constexpr (operation <= Sre) {
            const std::uint16_t target = address<mode, true>();
            const std::uint8_t value = m_bus.read(target);
            m_bus.write(target, value);
            m_bus.write(target, modify<operation>(m_state, value));
        } else if constexpr (operation <= Sty) {
            m_bus.write(address<mode, true>(), produce<operation>(m_state));
        } else if constexpr (operation <= Tas) {
            storeWithHighByte<mode>(produce<operation>(m_state));
        } else if constexpr (operation <= Bvs) {
            branch(branchTaken<operation>(m_state.flags));
        } else if constexpr (operation <= Tya) {
            idle();
            changeRegisters<operation>(m_state);
        } else {
            control<operation, mode>();
        }
    }

    template <Operation operation, Mode mode>
    void control() {
        using enum Operation;
        if constexpr (operation == Jmp) {
            const std::uint16_t operand = nextWord();
            m_state.pc = mode == Mode::Ind ? readPointer(operand) : operand;
        } else if constexpr (operation == Jsr) {
            const std::uint8_t low = nextByte();
            idleOnStack();
            pushWord(m_state.pc);
            m_state.pc = low | m_bus.read(m_state.pc) << 8;
        } else if constexpr (operation == Cli || operation == Sei) {
            setIrqMask(operation == Sei);
        } else {
            idle();
            useStack<operation>();
        }
    }

    template <Operation operation>
    void useStack() {
        using enum Operation;
        if constexpr (operation == Jam) {
            jam();
        } else if constexpr (operation == Brk) {
            m_bus.breakExecuted(m_state.pc++ - 1);
            enterHandler(Flags::breakBit);
        } else if constexpr (operation == Pha) {
            push(m_state.a);
        } else if constexpr (operation == Php) {
            push(m_state.flags.pack() | Flags::breakBit);
        } else if constexpr (operation == Pla) {
            idleOnStack();
            m_state.a = m_state.flags.test(pull());
        } else if constexpr (operation == Plp) {
            const bool wasMasked = m_state.flags.irqMasked;
            pullStatus();
            m_state.poll = pollAt(m_bus.now() - 2, wasMasked);
        } else if constexpr (operation == Rti) {
            pullStatus();
            m_state.pc = pullWord();
        } else {
            static_assert(operation == Rts);
            idleOnStack();
            m_state.pc = pullWord();
            m_bus.dummyRead(m_state.pc++);
        }
    }

    /// `writes`: an indexed read skips the cycle that carries into the high byte when there is no carry.
    template <Mode mode, bool writes>
    std::uint16_t address() {
        using enum Mode;
        if constexpr (mode == Imp) {
            return m_state.pc;
        } else if constexpr (mode == Imm) {
            return m_state.pc++;
        } else if constexpr (mode == Zp) {
            return nextByte();
        } else if constexpr (mode == Abs) {
            return nextWord();
        } else if constexpr (mode == Zpx || mode == Zpy || mode == Izx) {
            const std::uint8_t base = nextByte();
            m_bus.dummyRead(base);
            const std::uint8_t indexed = base + index<mode>();
            return mode == Izx ? readPointer(indexed) : indexed;
        } else {
            const std::uint16_t base = baseAddress<mode>();
            const std::uint16_t indexed = base + index<mode>();
            if (writes || inPageOf(base, indexed) != indexed)
                m_bus.dummyRead(inPageOf(base, indexed));
            return indexed;
        }
    }

    template <Mode mode>
    std::uint16_t baseAddress() {
        return mode == Mode::Izy ? readPointer(nextByte()) : nextWord();
    }

    template <Mode mode>
    std::uint8_t index() const {
        return mode == Mode::Zpx || mode == Mode::Abx || mode == Mode::Izx ? m_state.x : m_state.y;
    }

    static std::uint16_t inPageOf(std::uint16_t page, std::uint16_t address) {
        return (page & 0xff00) | (address & 0xff);
    }

    /// The value and the address's high byte plus one meet on an internal bus, unless the CPU was made to wait.
    template <Mode mode>
    void storeWithHighByte(std::uint8_t value) {
        const std::uint16_t base = baseAddress<mode>();
        std::uint16_t target = base + index<mode>();
        const bool waited = dummyReadWaits(inPageOf(base, target));
        const std::uint8_t mixed = value & ((base >> 8) + 1);
        if (inPageOf(base, target) != target)
            target = inPageOf(mixed << 8, target);
        m_bus.write(target, waited ? value : mixed);
    }

    void branch(bool taken) {
        const auto distance = static_cast<std::int8_t>(nextByte());
        if (!taken)
            return;
        const Cycle polled = m_bus.now() - 2;
        const std::uint16_t target = m_state.pc + distance;
        idle();
        if (inPageOf(m_state.pc, target) != target)
            m_bus.dummyRead(inPageOf(m_state.pc, target));
        else // The third cycle does not poll again.
            m_state.poll = pollAt(polled, m_state.flags.irqMasked);
        m_state.pc = target;
    }

    Poll pollAt(Cycle cycle, bool irqMasked) const { return {m_bus.now(), cycle, irqMasked ? Poll::notPolled : cycle}; }

    /// The flag changes after the poll, unless the CPU waits in the second cycle and so polls again.
    void setIrqMask(bool masked) {
        const Cycle firstCycle = m_bus.now() - 1;
        const bool waited = dummyReadWaits(m_state.pc);
        m_state.poll = pollAt(m_bus.now() - 2, masked);
        if (!waited || masked)
            m_state.poll.irqCycle = pollAt(firstCycle, m_state.flags.irqMasked).irqCycle;
        m_state.flags.irqMasked = masked;
        if (!masked)
            m_bus.needsAttention();
    }

    /// An NMI that comes before the vector is read takes over a BRK or an IRQ.
    void enterHandler(std::uint8_t breakBit) {
        pushWord(m_state.pc);
        push(m_state.flags.pack() | breakBit);
        m_state.flags.irqMasked = true;
        const bool nmi = m_bus.nmiPendingAt(m_bus.now() - 2);
        if (nmi)
            m_bus.acknowledgeNmi();
        m_state.pc = readPointer(nmi ? nmiVector : irqVector);
        // No poll: the handler's first instruction always runs.
        m_state.poll = {.instructionEnd = m_bus.now()};
    }

    /// The CPU goes on reading $FFFF until it is reset; the run loop must not step it again.
    void jam() {
        for (const std::uint16_t stuck : {0xffff, 0xfffe, 0xfffe})
            m_bus.dummyRead(stuck);
        m_state.jammed = true;
        m_bus.needsAttention();
    }

    void pullStatus() {
        idleOnStack();
        m_state.flags.unpack(pull());
        m_bus.needsAttention();
    }

    /// The second byte comes from the same page.
    std::uint16_t readPointer(std::uint16_t pointer) {
        const std::uint8_t low = m_bus.read(pointer);
        return low | m_bus.read(inPageOf(pointer, pointer + 1)) << 8;
    }

    std::uint8_t nextByte() { return m_bus.read(m_state.pc++); }
    std::uint16_t nextWord() {
        const std::uint8_t low = nextByte();
        return low | nextByte() << 8;
    }

    void push(std::uint8_t value) { m_bus.write(stackPage | m_state.s--, value); }
    void pushWord(std::uint16_t value) {
        push(value >> 8);
        push(value);
    }
    std::uint8_t pull() { return m_bus.read(stackPage | ++m_state.s); }
    std::uint16_t pullWord() {
        const std::uint8_t low = pull();
        return low | pull() << 8;
    }

    void idle() { m_bus.dummyRead(m_state.pc); }
    void idleOnStack() { m_bus.dummyRead(stackPage | m_state.s); }
    bool dummyReadWaits(std::uint16_t address) {
        const Cycle start = m_bus.now();
        m_bus.dummyRead(address);
        return m_bus.now() != start + 1;
    }

    State m_state;
    BusType& m_bus;
};

} // namespace aula8::mos6510
