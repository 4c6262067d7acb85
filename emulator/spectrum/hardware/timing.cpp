#include "emulator/spectrum/hardware/timing.h"

#include <algorithm>

namespace aula8::zx {

const TimingTables& TimingTables::of(Variant variant) {
    if (variant == Variant::Spectrum48) {
        static const TimingTables tables(Timing::of(Variant::Spectrum48));
        return tables;
    }
    static const TimingTables tables(Timing::of(Variant::Spectrum128));
    return tables;
}

TimingTables::TimingTables(const Timing& timing) {
    // The ULA takes the memory for 6 T-states in every 8, from one T-state before each row of the paper.
    const int start = timing.firstPixel - 1;
    for (int row = 0; row < paperRows; ++row)
        for (int offset = 0; offset < paperColumns * cellTime; ++offset)
            delays[0][start + row * timing.lineLength + offset] = std::max(6 - offset % 8, 0);
    for (int count = 1; count < longestIdle; ++count)
        for (int time = start - longestIdle; time < start + paperRows * timing.lineLength; ++time)
            delays[count][time] = delays[0][time] + delays[count - 1][time + delays[0][time] + 1];

    for (int row = 0; row < paperRows; ++row) {
        for (int column = 0; column < paperColumns; ++column) {
            const std::uint16_t time = timing.firstPixel + row * timing.lineLength + (column + 1) * cellTime;
            showings[bitmapOffset(row) + column] = {time, time};
            Showing& attribute = showings[attributeOffset(row) + column];
            attribute = {row % 8 == 0 ? time : attribute.first, time};
        }
    }
}

} // namespace aula8::zx
