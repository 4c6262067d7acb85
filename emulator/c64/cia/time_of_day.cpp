#include "emulator/c64/cia/time_of_day.h"

namespace aula8::c64::cia {
namespace {

constexpr std::uint8_t afternoon = 0x80;

/// Each digit is a binary counter of its own, which carries only from `last`. Returns the carry.
bool countDigit(std::uint8_t& field, int shift, unsigned mask, unsigned last) {
    const unsigned digit = field >> shift & mask;
    field = (field & ~(mask << shift)) | (digit == last ? 0 : (digit + 1) & mask) << shift;
    return digit == last;
}

bool countToSixty(std::uint8_t& field) {
    return countDigit(field, 0, 15, 9) && countDigit(field, 4, 7, 5);
}

} // namespace

bool TimeOfDay::tick(bool fiftyHertz) {
    if (!m_running)
        return false;
    if (m_ticks != (fiftyHertz ? 4 : 5)) {
        m_ticks = (m_ticks + 1) % 6;
        return false;
    }
    m_ticks = 0;
    advance();
    return m_time == m_alarm;
}

void TimeOfDay::advance() {
    if (!countDigit(m_time[Tenths], 0, 15, 9) || !countToSixty(m_time[Seconds]) || !countToSixty(m_time[Minutes]))
        return;
    const unsigned hour = m_time[Hours] & 0x1f;
    const unsigned next = hour == 0x09 ? 0x10 : hour == 0x12 ? 0x01 : (hour & 0x10) | ((hour + 1) & 0x0f);
    m_time[Hours] = ((m_time[Hours] & afternoon) ^ (next == 0x12 ? afternoon : 0)) | next;
}

bool TimeOfDay::write(int field, std::uint8_t value, bool toAlarm) {
    constexpr Time usedBits{0x0f, 0x7f, 0x7f, 0x9f};
    value &= usedBits[field];
    if (!toAlarm && field == Hours) {
        m_running = false;
        if ((value & 0x1f) == 0x12) // The chip takes this for the clock striking twelve.
            value ^= afternoon;
    } else if (!toAlarm && field == Tenths && !m_running) {
        m_running = true;
        m_ticks = 0;
    }
    std::uint8_t& target = (toAlarm ? m_alarm : m_time)[field];
    const bool changed = target != value;
    target = value;
    return changed && m_time == m_alarm;
}

std::uint8_t TimeOfDay::read(int field) {
    const std::uint8_t value = peek(field);
    if (field == Hours && !m_latched)
        m_latch = m_time;
    if (field == Hours || field == Tenths)
        m_latched = field == Hours;
    return value;
}

} // namespace aula8::c64::cia
