#include "emulator/debug/tracing/tracer.h"

#include <algorithm>

namespace aula8 {
namespace {

/// Finds loops that only wait: each turn reads the same few places as the last, and changes nothing but the stack.
class WaitFinder {
public:
    WaitFinder(std::vector<CycleSpan>& spans, int shortestWait) : m_spans(spans), m_shortestWait(shortestWait) {}

    void execute(const Access& access) {
        constexpr int longestTurn = 200;
        ++m_instructions;
        if (access.address == m_top) {
            const bool waited = !m_changed && m_places == m_placesBefore && (m_places != 0 || m_instructions == 1);
            if (waited)
                m_wait.end = access.cycle;
            else
                finish(access.cycle);
            beginTurn(access.address);
        } else if (access.address <= m_previous && (m_changed || m_instructions > longestTurn)) {
            finish(access.cycle);
            beginTurn(access.address);
        }
        m_previous = access.address;
    }

    void read(std::uint16_t address) { m_places = m_places * 31 + address + 1; }
    void change() { m_changed = true; }

    void finish(int cycle) {
        if (m_wait.end - m_wait.first >= m_shortestWait)
            m_spans.push_back(m_wait);
        m_wait = {cycle, cycle};
        m_changed = true;
    }

private:
    void beginTurn(std::uint16_t top) {
        m_top = top;
        m_placesBefore = std::exchange(m_places, 0);
        m_instructions = 0;
        m_changed = false;
    }

    std::vector<CycleSpan>& m_spans;
    int m_shortestWait;
    CycleSpan m_wait;
    int m_top = -1;
    std::uint16_t m_previous = 0;
    int m_instructions = 0;
    unsigned m_places = 0;
    unsigned m_placesBefore = 0;
    bool m_changed = true;
};

class TraceBuilder {
public:
    TraceBuilder(FrameTrace& trace, const BeamTiming& beam)
        : m_trace(trace), m_beam(beam), m_screenRanges(trace.screen->ranges()),
          m_waits(trace.idle, 4 * beam.cyclesPerLine) {}

    void take(const Access& access, const CallTracker& calls) {
        using enum Access::Kind;
        switch (access.kind) {
        case Execute:
            beginWork(access, calls);
            m_waits.execute(access);
            break;
        case Interrupt:
            beginWork(access, calls);
            m_work.line = noLine;
            m_waits.finish(access.cycle);
            m_handlers.push_back({m_trace.interrupts.size(), calls.current().interrupts});
            m_trace.interrupts.push_back({access.cycle, m_trace.cycles, m_beam.at(access.cycle), access.line});
            break;
        case Halt:
            if (m_work.kind != Halt) {
                m_waits.finish(access.cycle);
                beginWork(access, calls);
            }
            break;
        case Read:
        case PortRead:
            if (access.kind == PortRead || static_cast<std::uint16_t>(access.address - calls.stackPointer()) > 1)
                m_waits.read(access.address);
            break;
        case Write:
            if (access.value != access.detail && !calls.isPush(access))
                m_waits.change();
            noteScreenWrite(access, calls.pc());
            break;
        default:
            break;
        }
        ++m_count;
    }

    /// Gives the number of accesses taken.
    int finish() {
        endWork(m_trace.cycles);
        m_waits.finish(m_trace.cycles);
        for (const CycleSpan& span : m_trace.idle)
            m_trace.idleCycles += span.end - span.first;
        return m_count;
    }

private:
    struct Handler {
        std::size_t index;
        int interruptsOutside;
    };

    void beginWork(const Access& access, const CallTracker& calls) {
        endWork(access.cycle);
        m_work = access;
        for (; !m_handlers.empty() && calls.current().interrupts <= m_handlers.back().interruptsOutside;
             m_handlers.pop_back())
            m_trace.interrupts[m_handlers.back().index].endCycle = access.cycle;
    }

    void endWork(int cycle) {
        if (m_work.kind == Access::Kind::Halt)
            m_trace.idle.push_back({m_work.cycle, cycle});
        else if (m_work.line != noLine)
            m_trace.lineCycles[m_work.line] += cycle - m_work.cycle;
    }

    void noteScreenWrite(const Access& access, std::uint16_t instruction) {
        if (std::ranges::none_of(m_screenRanges, [&](AddressRange range) { return range.contains(access.address); }))
            return;
        const std::optional<Area> area = m_trace.screen->areaOf(access.address);
        if (!area)
            return;
        const bool late = access.cycle > m_beam.cycleOf(area->x, area->y);
        const bool changes = access.value != access.detail;
        if (changes && !late)
            m_changedInTime.set(access.address);
        m_trace.screenWrites.push_back({access.cycle, m_beam.at(access.cycle), *area, access.address, access.value,
                                        static_cast<std::uint8_t>(access.detail), instruction, access.line, m_count,
                                        late, late && changes && m_changedInTime[access.address]});
    }

    FrameTrace& m_trace;
    BeamTiming m_beam;
    std::vector<AddressRange> m_screenRanges;
    WaitFinder m_waits;
    std::bitset<0x10000> m_changedInTime;
    std::vector<Handler> m_handlers;
    Access m_work; ///< The instruction, interrupt or halt that is taking time now.
    int m_count = 0;
};

} // namespace

FrameTrace traceFrame(Replayer& replayer, int frame, int endCycle, std::shared_ptr<const ScreenMap> screen) {
    const BeamTiming& beam = replayer.player().probe().anatomy().beam;
    FrameTrace trace;
    trace.frame = frame;
    trace.cycles = endCycle == Probe::frameEnd ? beam.cyclesPerFrame : endCycle;
    trace.screen = std::move(screen);
    trace.lineCycles.resize(replayer.map().sourceLines.size());

    TraceBuilder builder(trace, beam);
    replayer.follow(frame, endCycle, [&](const Access& access, const CallTracker& calls, bool) {
        builder.take(access, calls);
        return true;
    });
    const std::span<const Access> accesses = replayer.accessesOf(frame);
    // A CPC's program can make its frames longer than the usual.
    if (endCycle == Probe::frameEnd && !accesses.empty())
        trace.cycles = std::max(trace.cycles, accesses.back().cycle);
    trace.accesses.assign(accesses.begin(), accesses.begin() + builder.finish());
    return trace;
}

} // namespace aula8
