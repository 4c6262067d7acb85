#include "emulator/debug/control/diagnosis.h"

#include "emulator/debug/probe/hex.h"

#include <algorithm>

namespace aula8 {
namespace {

constexpr int framesLookedBack = 100;

/// Runs a frame an instruction at a time, and gives `visit` each one once it has run, until it returns false.
void stepThrough(Replayer& replayer, int frame, const std::function<bool(const Access&)>& visit) {
    const std::span<const Access> accesses = replayer.accessesOf(frame);
    replayer.player().goTo({frame});
    for (const Access& access : accesses) {
        if (access.kind != Access::Kind::Execute)
            continue;
        replayer.player().runTo(std::max(access.cycle, 0) + 1);
        if (!visit(access))
            return;
    }
}

Incident blame(Fault fault, const CallTracker& calls, Moment otherwise) {
    const Activation& own = calls.activation(calls.ownDepth());
    if (!own.isOwn())
        return {std::move(fault), otherwise};
    fault.address = own.pc;
    return {std::move(fault), own.moment};
}

/// For the screen or the machine's own code.
bool isReserved(std::uint16_t address, const Probe& probe, std::span<const AddressRange> screen) {
    return probe.isSystemCode(address) ||
           std::ranges::any_of(screen, [&](AddressRange range) { return range.contains(address); });
}

Fault overflowAt(std::uint16_t address, const CallTracker& calls) {
    return {
        {AULA8_TRANSLATABLE("Emulator", "The stack grew too large, and ran out of room at %1."), {hexWord(address)}},
        calls.pc(),
        Fault::Kind::StackOverflow};
}

/// No game nests its calls so deep on purpose. A CPC crashes of it as soon as the stack comes under a ROM.
std::optional<Incident> runawayRecursion(const CallTracker& calls) {
    constexpr int deepestOnPurpose = 1000;
    for (int level = calls.depth() - 1; level >= deepestOnPurpose; --level) {
        if (const OpenCall& call = calls.calls()[level]; call.reachesOwnCode && !call.isInterrupt) {
            Fault fault = overflowAt(call.slot, calls);
            fault.address = call.from;
            return Incident{fault, call.moment};
        }
    }
    return std::nullopt;
}

/// Reads the recent past for signs of what went wrong.
class Detective {
public:
    Detective(Replayer& replayer, Moment end) : m_map(replayer.map()) {
        const int firstFrame = std::max(end.frame - framesLookedBack, replayer.recording().firstFrame());
        const Probe& probe = replayer.player().probe();
        m_stack = probe.anatomy().cpu->stack;
        // A crash pages ROMs in and out, so both ends of the past have their say.
        m_reserved.set();
        for (const Moment moment : {end, Moment{firstFrame}}) {
            replayer.player().goTo(moment);
            const std::vector<AddressRange> screen = probe.screenMap()->ranges();
            for (int address = 0; address < 0x10000; ++address) {
                m_system[address] = m_system[address] || probe.isSystemCode(address);
                m_reserved[address] = m_reserved[address] && isReserved(address, probe, screen);
            }
        }

        for (m_frame = firstFrame; m_frame < end.frame + (end.cycle > 0 ? 1 : 0); ++m_frame)
            calls = replayer.follow(m_frame, m_frame == end.frame ? end.cycle : Probe::frameEnd,
                                    [this](const Access& access, const CallTracker& tracker, bool) {
                                        take(access, tracker);
                                        return true;
                                    });
    }

    std::optional<CallTracker> calls; ///< At the end.
    std::optional<Incident> overflow; ///< The stack grew into something else.
    std::optional<Incident> stray;    ///< The CPU left for where there is no code, and never came back.
    bool strayedIntoVariable = false;

private:
    void take(const Access& access, const CallTracker& tracker) {
        if (access.kind == Access::Kind::Execute) {
            followStack(access.detail);
            followCode(access, tracker);
        } else if (tracker.isPush(access) && !overflow && !stray && overflows(access.address)) {
            overflow = blame(overflowAt(access.address, tracker), tracker, {m_frame, access.cycle});
        }
    }

    bool isTaken(std::uint16_t address) const { return m_map.isProgram(address) || m_reserved[address]; }

    /// A stack that the program moves on purpose has a new base.
    void followStack(int stackPointer) {
        constexpr int largestLocals = 512;
        if (std::abs(stackPointer - m_stackPointer) > largestLocals || stackPointer > m_stackBase)
            m_stackBase = stackPointer;
        m_stackPointer = stackPointer;
    }

    /// It must have grown there from free memory, since a stack may be put in an array, or over the screen to fill it.
    bool overflows(std::uint16_t pushed) const {
        constexpr int leastGrowth = 16;
        return m_stackBase - pushed >= leastGrowth &&
               (pushed == m_stack.first || (isTaken(pushed) && !isTaken(m_stackBase - 1)));
    }

    void followCode(const Access& access, const CallTracker& tracker) {
        const std::uint16_t pc = access.address;
        if (m_map.isOwnCode(pc)) {
            if (tracker.current().interrupts <= m_interruptsAtStray)
                stray.reset();
        } else if (!stray && m_map.hasLines() &&
                   (m_map.variables[pc] || !(m_map.program.contains(pc) || m_system[pc]))) {
            stray = blame({{AULA8_TRANSLATABLE("Emulator", "The program went to %1, where there is data and no code, "
                                                           "and then crashed."),
                            {hexWord(pc)}},
                           pc,
                           Fault::Kind::JumpIntoData},
                          tracker, {m_frame, access.cycle});
            if (const std::optional<Incident> recursion = runawayRecursion(tracker))
                stray = recursion;
            strayedIntoVariable = m_map.variables[pc];
            m_interruptsAtStray = tracker.current().interrupts;
        }
    }

    const SourceMap& m_map;
    AddressRange m_stack;
    std::bitset<0x10000> m_system;
    std::bitset<0x10000> m_reserved;
    int m_frame = 0;
    int m_stackPointer = 0;
    int m_stackBase = 0;
    int m_interruptsAtStray = 0;
};

/// The learner's instruction that last gave the register a wrong value in that frame.
std::optional<Incident> findRegisterChange(Replayer& replayer, int frame, const Hazard& hazard) {
    const auto isRight = [&] {
        const std::vector<RegisterValue> registers = replayer.player().machine().registers();
        return std::ranges::find(registers, hazard.registerName, &RegisterValue::name)->value == hazard.rightValue;
    };
    replayer.player().goTo({frame});
    bool wasRight = isRight();
    std::optional<Incident> change;
    stepThrough(replayer, frame, [&](const Access& access) {
        const bool right = isRight();
        if (std::exchange(wasRight, right) && !right) {
            change = {hazard.fault, {frame, access.cycle}};
            change->fault.address = access.address;
        }
        return true;
    });
    return change && replayer.map().isOwnCode(change->fault.address) ? change : std::nullopt;
}

} // namespace

Incident diagnoseCrash(Replayer& replayer, int frame, const Fault& fault) {
    Moment crash{frame};
    stepThrough(replayer, frame, [&](const Access& access) {
        crash.cycle = std::max(access.cycle, 0);
        return !replayer.player().machine().fault();
    });
    const Detective found(replayer, {frame, crash.cycle + 1});

    const bool halted = fault.kind == Fault::Kind::HaltedForGood;
    const bool selfEvident = fault.kind == Fault::Kind::Other || (halted && replayer.map().isOwnCode(fault.address));
    if (!selfEvident && found.overflow)
        return *found.overflow;
    // A routine that the program copied somewhere may really mean to halt.
    if (!selfEvident && found.stray && (!halted || found.strayedIntoVariable))
        return *found.stray;
    return blame(fault, *found.calls, crash);
}

void MistakeWatch::look(const Player& player, const SourceMap& map, const std::function<Replayer&()>& replayer) {
    if (!map.hasLines())
        return;
    const Probe& probe = player.probe();
    const std::uint16_t stackPointer = probe.position(0).stackPointer;
    constexpr int littleRoom = 64;
    const bool stackIsOdd = map.isProgram(stackPointer) ||
                            isReserved(stackPointer, probe, probe.screenMap()->ranges()) ||
                            stackPointer - probe.anatomy().cpu->stack.first < littleRoom;
    if (worthLookingInto(Fault::Kind::StackOverflow, stackIsOdd, m_stackWasOdd))
        if (const auto overflow = Detective(replayer(), player.now()).overflow)
            m_found.push_back(*overflow);

    const std::optional<Hazard> hazard = probe.hazard();
    if (!worthLookingInto(Fault::Kind::SystemRegisterChanged, hazard.has_value(), m_hadHazard) || !hazard)
        return;
    if (const auto change = findRegisterChange(replayer(), player.now().frame - 1, *hazard))
        m_found.push_back(*change);
}

bool MistakeWatch::worthLookingInto(Fault::Kind kind, bool suspected, bool& suspectedBefore) {
    // A program that does these things on purpose must not pay for a replay every time.
    constexpr int mostInquiries = 6;
    return !std::exchange(suspectedBefore, suspected) && suspected &&
           std::ranges::none_of(m_found, [&](const Incident& incident) { return incident.fault.kind == kind; }) &&
           ++m_inquiries <= mostInquiries;
}

void MistakeWatch::forgetAfter(Moment moment) {
    if (std::erase_if(m_found, [&](const Incident& incident) { return incident.moment >= moment; }) > 0)
        m_stackWasOdd = m_hadHazard = false;
}

} // namespace aula8
