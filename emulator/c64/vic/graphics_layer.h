#pragma once

#include "emulator/c64/vic/canvas.h"

namespace aula8::c64::vic {

/// The shift register that turns a line's cells into text or bitmap pixels.
class GraphicsLayer {
public:
    /// Makes the pixels from `from` up to `to`, on a canvas whose foreground is clear.
    void run(int from, int to, const Registers& registers, const Line& line, Canvas& canvas);
    /// In place of run() for a whole line, of which only those pixels are wanted.
    void runPartOfLine(int from, int to, const Registers& registers, const Line& line, Canvas& canvas);
    /// Nothing is carried into the next line.
    void endLine() { *this = {}; }

private:
    void settle(const Registers& registers);
    /// Makes the pixels before `end`, and may go on as far as `limit` to finish a cell.
    void runUpTo(int end, int pixel, int limit, const Registers& registers, const Line& line, Canvas& canvas);
    int runCells(int pixel, int lastStart, const Registers& registers, const Line& line, Canvas& canvas);
    void runPixel(int pixel, const Registers& registers, const Line& line, Canvas& canvas);
    void load(Cell cell);
    void shift();
    void followMode(int pixelInCycle, std::uint8_t wanted);

    Cell m_cell;               ///< Its pattern is shifted as it is shown.
    std::uint8_t m_mode = 0;   ///< The ModeBits that choose colours; they lag behind the registers.
    std::uint8_t m_value = 0;  ///< The last pixel's two bits. The higher means foreground.
    bool m_readsPairs = false; ///< The multicolour bit as the shift register has it, later still.
    bool m_pairStarts = false;
};

} // namespace aula8::c64::vic
