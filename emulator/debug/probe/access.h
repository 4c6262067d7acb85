#pragma once

#include <cstdint>
#include <vector>

namespace aula8 {

/// An index into a SourceMap's lines, which are in the order of DebugInfo::lines.
using LineIndex = std::uint16_t;
constexpr LineIndex noLine = 0xFFFF;

/// One thing that the CPU did. An instruction is an Execute and then the data that it reads and writes.
struct Access {
    enum class Kind : std::uint8_t {
        Execute,   ///< `value` is the instruction's length; `detail` is the stack pointer before it.
        Read,      ///< Of data or the stack, never of the instruction's own bytes.
        Write,     ///< `detail` is the byte that was there before.
        Call,      ///< Of an interrupt or a call, taken or not. `address` is after it; `detail` is the frame pointer.
        Interrupt, ///< `address` is where it will return; `detail` is the stack pointer before it.
        Halt,      ///< The CPU sleeps from here to the next entry, or to the frame's end.
        PortRead,
        PortWrite,
    };

    int cycle = 0; ///< From the frame's start.
    std::uint16_t address = 0;
    /// A stack pointer is always the address of the byte that was pushed last, on any CPU.
    std::uint16_t detail = 0;
    /// The learner's line that is running, or that called the library or ROM routine that is. The tracer fills it in.
    LineIndex line = noLine;
    std::uint8_t value = 0;
    Kind kind = Kind::Execute;
};

/// What an instrumented run loop fills.
struct AccessLog {
    std::vector<Access> accesses;
    /// For a CPU with no frame pointer of its own: the address of the word that the compiler uses as one.
    std::uint16_t framePointerAt = 0;

    void add(Access::Kind kind, int cycle, std::uint16_t address, std::uint8_t value = 0, std::uint16_t detail = 0) {
        Access& access = accesses.emplace_back();
        access.cycle = cycle;
        access.address = address;
        access.detail = detail;
        access.value = value;
        access.kind = kind;
    }

    void beginInstruction(int cycle, std::uint16_t address, std::uint16_t stackPointer) {
        m_instruction = accesses.size();
        m_nextByte = address + 1;
        add(Access::Kind::Execute, cycle, address, 1, stackPointer);
    }

    void beginInterrupt(int cycle, std::uint16_t address, std::uint16_t stackPointer, std::uint16_t framePointer) {
        m_nextByte = -1;
        add(Access::Kind::Interrupt, cycle, address, 0, stackPointer);
        add(Access::Kind::Call, cycle, address, 0, framePointer);
    }

    /// A read of the byte that follows the instruction so far is part of it.
    void read(int cycle, std::uint16_t address, std::uint8_t value) {
        if (address == m_nextByte) {
            ++m_nextByte;
            ++accesses[m_instruction].value;
        } else {
            add(Access::Kind::Read, cycle, address, value);
        }
    }

    void clear() {
        accesses.clear();
        m_nextByte = -1;
    }

private:
    std::size_t m_instruction = 0;
    int m_nextByte = -1;
};

} // namespace aula8
