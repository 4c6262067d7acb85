#include "emulator/debug/control/time_machine.h"

#include "emulator/debug/tracing/tracer.h"

namespace aula8 {

TimeMachine::TimeMachine(std::unique_ptr<Machine> machine, MachineFactory makeSpare,
                         std::shared_ptr<const SourceMap> map)
    : m_map(std::move(map)), m_makeSpare(std::move(makeSpare)),
      m_firstPicture(machine->picture().begin(), machine->picture().end()), m_recording(*machine),
      m_player(std::move(machine), m_recording) {
    m_player.assumeStart();
}

Replayer& TimeMachine::replayer() {
    return m_replayer ? *m_replayer : m_replayer.emplace(m_makeSpare(), m_recording, *m_map);
}

Bytes TimeMachine::picture() const {
    const ByteView drawn = machine().picture();
    if (now().frame > 0)
        return {drawn.begin(), drawn.end()};
    // No earlier frame can be replayed to wipe what a later one left below the beam.
    const VideoLayout& video = machine().description().video;
    const int rows = std::clamp(video.paper.y + probe().anatomy().beam.at(now().cycle).y, 0, video.height);
    Bytes picture = m_firstPicture;
    std::copy_n(drawn.begin(), rows * video.width, picture.begin());
    return picture;
}

std::optional<Arrival> TimeMachine::advance(const KeySet& keys, FrameOutputs outputs) {
    if (m_crash)
        return Arrival{Arrival::Cause::Crash};
    const int frame = now().frame;
    if (m_recording.end() == Moment{frame}) {
        m_recording.setKeys(keys);
        if (m_replayer)
            m_replayer->forgetAfter(now());
    }

    std::optional<Arrival> arrival = m_goal || !m_traps.empty() ? runToStop(outputs) : std::nullopt;
    if (!arrival && now().frame == frame)
        runTo(Probe::frameEnd, outputs);
    if (!arrival && m_stepsFrame)
        arrival = {Arrival::Cause::Step};
    if (now().frame > frame) {
        if (const std::optional<Fault> fault = machine().fault()) {
            stopAtCrash(*fault);
            return Arrival{Arrival::Cause::Crash};
        }
        m_mistakes.look(m_player, *m_map, [this]() -> Replayer& { return replayer(); });
    }
    m_stopped = false;
    if (arrival)
        seek(now()); // The frames on the way may not have been drawn.
    return arrival;
}

std::optional<Arrival> TimeMachine::runToStop(FrameOutputs outputs) {
    const int frame = now().frame;
    const int start = probe().clock();
    std::optional<Arrival> arrival;
    replayer().follow(frame, Probe::frameEnd, [&](const Access& access, const CallTracker& calls, bool beginsLine) {
        if (access.cycle < start)
            return true;
        if (m_goal && m_goal->isReachedAt(access, calls, beginsLine)) {
            runTo(access.cycle, outputs);
            arrival = {Arrival::Cause::Step};
        } else if (!m_traps.empty() && (m_trapKinds[access.address] >> static_cast<int>(access.kind) & 1) &&
                   (!m_stopped || access.cycle != start) && springsTrap(access, outputs)) {
            arrival = {Arrival::Cause::Trap, access};
        }
        return !arrival && now().frame == frame;
    });
    return arrival;
}

bool TimeMachine::springsTrap(const Access& access, FrameOutputs outputs) {
    runTo(access.kind == Access::Kind::Execute ? access.cycle : access.cycle + 1, outputs);
    return std::ranges::any_of(m_traps, [&](const Trap& trap) {
        return trap.kind == access.kind && trap.range.contains(access.address) &&
               (!trap.condition || trap.condition(machine()));
    });
}

void TimeMachine::runTo(int cycle, FrameOutputs outputs) {
    m_player.runTo(cycle, outputs);
    m_recording.reach(now(), machine());
}

void TimeMachine::stopAtCrash(const Fault& fault) {
    const Incident crash = diagnoseCrash(replayer(), now().frame - 1, fault);
    // A halted machine has gone no further, and its screen is the program's finished work.
    const bool stays = crash.fault.kind == Fault::Kind::HaltedForGood || !m_map->isOwnCode(crash.fault.address);
    seek(stays ? now() : crash.moment);
    m_crash = m_recordedCrash = crash;
}

void TimeMachine::setTraps(std::vector<Trap> traps) {
    m_traps = std::move(traps);
    m_trapKinds.assign(m_traps.empty() ? 0 : 0x10000, 0);
    for (const Trap& trap : m_traps)
        for (int offset = 0; offset < std::min(trap.range.size, 0x10000); ++offset)
            m_trapKinds[(trap.range.first + offset) & 0xFFFF] |= 1 << static_cast<int>(trap.kind);
}

void TimeMachine::setSourceMap(std::shared_ptr<const SourceMap> map) {
    m_replayer.reset();
    m_map = std::move(map);
}

Step TimeMachine::possible(Step step) const {
    return step == Step::Frame || m_map->hasLines() ? step : Step::Instruction;
}

void TimeMachine::beginStep(Step step) {
    cancelStep();
    m_stepsFrame = step == Step::Frame;
    if (!m_stepsFrame)
        m_goal.emplace(possible(step), calls(), probe().position(0));
}

void TimeMachine::cancelStep() {
    m_goal.reset();
    m_stepsFrame = false;
}

void TimeMachine::seek(Moment moment) {
    cancelStep();
    m_player.show(std::clamp(moment, {m_recording.firstFrame()}, m_recording.end()));
    m_stopped = true;
    m_crash = machine().fault() ? m_recordedCrash : std::nullopt;
}

bool TimeMachine::stepBack(Step step) {
    const std::optional<Moment> target = findStepBack(possible(step));
    if (!target || target->frame < m_recording.firstFrame())
        return false;
    seek(*target);
    return true;
}

std::optional<Moment> TimeMachine::findStepBack(Step step) {
    const Moment from = now();
    const int endFrame = from.frame + (from.cycle > 0 ? 1 : 0);
    if (step == Step::Frame)
        return Moment{endFrame - 1};
    const CallTracker here = calls();
    if (step == Step::Out) {
        for (int level = here.depth() - 1; level >= 0; --level)
            if (here.activation(level).isOwn())
                return here.calls()[level].moment;
        return std::nullopt;
    }

    const int depth = here.ownDepth();
    const int interrupts = here.activation(depth).interrupts;
    constexpr int furthestBack = 10 * Recording::keyInterval;
    const int firstFrame = std::max(from.frame - furthestBack, m_recording.firstFrame());
    std::optional<Moment> found;
    for (int end = endFrame; end > firstFrame && !found;) {
        const int start = end == endFrame ? end - 1 : std::max(m_recording.keyFrameFor(end - 1), firstFrame);
        for (int frame = start; frame < end; ++frame) {
            const auto visit = [&](const Access& access, const CallTracker& calls, bool beginsLine) {
                if (step == Step::Instruction ? access.kind == Access::Kind::Execute
                                              : beginsLine && calls.current().interrupts <= interrupts &&
                                                    (step == Step::Into || calls.depth() <= depth))
                    found = {frame, access.cycle};
                return true;
            };
            replayer().follow(frame, frame == from.frame ? from.cycle : Probe::frameEnd, visit);
        }
        end = start;
    }
    return found ? std::optional(Moment{found->frame, std::max(found->cycle, 0)}) : std::nullopt;
}

void TimeMachine::dropFuture() {
    m_recording.dropAfter(now());
    m_mistakes.forgetAfter(now());
    if (!machine().fault())
        m_crash = m_recordedCrash = std::nullopt;
    if (m_replayer)
        m_replayer->forgetAfter(now());
}

void TimeMachine::edit(std::uint16_t address, Bytes bytes) {
    dropFuture();
    m_recording.addEdit(address, std::move(bytes));
    m_player.apply(m_recording.edits().back());
    if (m_replayer)
        m_replayer->player().forgetPlace();
}

CallTracker TimeMachine::calls() {
    const auto all = [](const Access&, const CallTracker&, bool) { return true; };
    CallTracker calls =
        now().cycle > 0 ? replayer().follow(now().frame, now().cycle, all) : replayer().callsAt(now().frame);
    const CpuPosition position = probe().position(0);
    if (position.halted)
        calls.arrive(position.pc, position.stackPointer);
    else
        calls.execute(position.pc, position.stackPointer, now());
    return calls;
}

std::shared_ptr<const FrameTrace> TimeMachine::trace() {
    if (now() == Moment())
        return nullptr;
    const bool midFrame = now().cycle > 0;
    return std::make_shared<const FrameTrace>(traceFrame(
        replayer(), now().frame - (midFrame ? 0 : 1), midFrame ? now().cycle : Probe::frameEnd, probe().screenMap()));
}

} // namespace aula8
