#pragma once

#include <array>
#include <cstdint>

namespace aula8::c64::cia {

/// The 6526's clock: tenths, seconds, minutes and hours, in BCD, counted from the mains.
class TimeOfDay {
public:
    /// One cycle of the mains. This and write() return whether the time has just come to match the alarm.
    bool tick(bool fiftyHertz);
    bool write(int field, std::uint8_t value, bool toAlarm);

    std::uint8_t peek(int field) const { return (m_latched ? m_latch : m_time)[field]; }
    /// Reading the hours freezes what is read until the tenths are.
    std::uint8_t read(int field);

private:
    enum Field { Tenths, Seconds, Minutes, Hours };
    using Time = std::array<std::uint8_t, 4>;

    void advance();

    Time m_time{0, 0, 0, 1};
    Time m_alarm{};
    Time m_latch{};
    std::uint8_t m_ticks = 0;
    bool m_latched = false;
    bool m_running = false;
};

} // namespace aula8::c64::cia
