#include "emulator/debug/history/player.h"

#include <algorithm>

namespace aula8 {

Player::Player(std::unique_ptr<Machine> machine, const Recording& recording)
    : m_machine(std::move(machine)), m_probe(m_machine->probe()), m_recording(recording) {}

bool Player::runTo(int cycle, FrameOutputs outputs, AccessLog* log) {
    while (cycle > std::max(m_probe->clock(), 0)) {
        const Moment before = m_now;
        if (before.cycle == 0) {
            m_machine->setKeys(m_recording.keys().at(before.frame));
            m_probe->beginFrame(outputs);
        }
        const auto edit = firstEditAfter(before);
        const bool editComes = edit != m_recording.edits().end() && edit->moment < Moment{before.frame, cycle};
        const bool ended = m_probe->runTo(editComes ? edit->moment.cycle : cycle, log);
        m_now = ended ? Moment{before.frame + 1} : Moment{before.frame, m_probe->clock()};
        applyEditsAfter(before);
        if (ended)
            return true;
    }
    return false;
}

void Player::goTo(Moment moment) {
    const int keyFrame = m_recording.keyFrameFor(moment.frame);
    if (m_now > moment || m_now.frame < keyFrame - 1) {
        m_machine->restoreState(m_recording.stateAt(keyFrame));
        m_now = {keyFrame};
        applyEditsAfter({keyFrame, -1});
    }
    while (m_now.frame < moment.frame)
        runTo(Probe::frameEnd);
    runTo(moment.cycle);
}

void Player::show(Moment moment) {
    goTo({std::max(moment.frame - 1, 0)});
    if (m_now.frame < moment.frame)
        runTo(Probe::frameEnd, {});
    runTo(moment.cycle, {});
}

void Player::apply(const Edit& edit) {
    std::uint16_t address = edit.address;
    for (const std::uint8_t value : edit.bytes)
        m_machine->poke(address++, value);
}

void Player::applyEditsAfter(Moment moment) {
    std::for_each(firstEditAfter(moment), firstEditAfter(m_now), [this](const Edit& edit) { apply(edit); });
}

std::vector<Edit>::const_iterator Player::firstEditAfter(Moment moment) const {
    return std::ranges::upper_bound(m_recording.edits(), moment, {}, &Edit::moment);
}

} // namespace aula8
