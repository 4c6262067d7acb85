#include "emulator/c64/vic/graphics_layer.h"

namespace aula8::c64::vic {
namespace {

/// Outside these no pixel is shown, and none is foreground. The first cycle lets the mode and the colours settle.
constexpr int firstGraphicsPixel = firstShownPixel - 8;
constexpr int graphicsEnd = firstShownPixel + pictureWidth;

/// The column that the shift register is loaded with, somewhere in the cycle of this pixel.
int columnAt(int pixel) {
    return (pixel >> 3) - paperPixel / 8;
}

bool holdsPairs(std::uint8_t mode, Cell cell) {
    return (mode & Bitmap) || (cell.colour & 8);
}

/// The colour of a pixel whose two bits are `value`.
[[gnu::always_inline]] inline std::uint8_t colourOf(int value, std::uint8_t mode, Cell cell,
                                                    const Registers& registers) {
    switch (mode) {
    case 0:
        return value < 2 ? registers[BackgroundColour] : cell.colour;
    case Multicolour:
        return value < 3 ? registers[BackgroundColour + value] : cell.colour & 7;
    case Bitmap:
        return value < 2 ? cell.code & 15 : cell.code >> 4;
    case Bitmap | Multicolour:
        return value == 0   ? registers[BackgroundColour]
               : value == 1 ? cell.code >> 4
               : value == 2 ? cell.code & 15
                            : cell.colour;
    case ExtendedColour:
        return value < 2 ? registers[BackgroundColour + (cell.code >> 6)] : cell.colour;
    default: // The other three are black, but still have a foreground.
        return 0;
    }
}

} // namespace

void GraphicsLayer::run(int from, int to, const Registers& registers, const Line& line, Canvas& canvas) {
    if (from <= firstGraphicsPixel && to > firstGraphicsPixel)
        settle(registers);
    runUpTo(std::min(to, graphicsEnd), std::max(from, firstGraphicsPixel), to, registers, line, canvas);
    if (to >= graphicsEnd)
        endLine();
}

/// A load wipes out all that came before, and there is one in every cycle.
void GraphicsLayer::runPartOfLine(int from, int to, const Registers& registers, const Line& line, Canvas& canvas) {
    const int cycleBefore = (std::clamp(from, firstShownPixel, graphicsEnd) & ~7) - 8;
    const int load = cycleBefore + line.cell(columnAt(cycleBefore) + 1).scroll;
    settle(registers);
    runUpTo(std::min(to, graphicsEnd), load, pixelsPerLine, registers, line, canvas);
    endLine();
}

void GraphicsLayer::settle(const Registers& registers) {
    m_mode = registers.mode();
    m_readsPairs = m_mode & Multicolour;
}

void GraphicsLayer::runUpTo(int end, int pixel, int limit, const Registers& registers, const Line& line,
                            Canvas& canvas) {
    // A run of one cycle goes pixel by pixel, which lets tests hold the two ways against each other.
    const int lastCellStart = limit - pixel > 8 ? std::min(limit - 8, end - 1) : -1;
    while (pixel < end) {
        const int reached = pixel <= lastCellStart ? runCells(pixel, lastCellStart, registers, line, canvas) : pixel;
        if (reached == pixel) {
            runPixel(pixel++, registers, line, canvas);
            continue;
        }
        pixel = reached;
        if (pixel < end || limit < pixelsPerLine) { // The shift register is needed again.
            load(line.cell(columnAt(pixel) - 1));
            for (int shown = 0; shown < 8; ++shown)
                shift();
        }
    }
}

/// The fast path: whole cells, for as long as the mode and the scrolling stand still. Usually that is the whole line.
int GraphicsLayer::runCells(int pixel, int lastStart, const Registers& registers, const Line& line, Canvas& canvas) {
    const std::uint8_t mode = m_mode;
    const int scroll = pixel & 7;
    int column = columnAt(pixel);
    Cell next = line.cell(column + 1);
    if (next.scroll != scroll || mode != registers.mode() || m_readsPairs != bool(mode & Multicolour))
        return pixel;

    const bool painting = canvas.painting;
    Cell cell = line.cell(column);
    unsigned foreground = canvas.foreground[pixel >> 3] >> (8 - scroll);
    const int start = pixel;
    for (; pixel <= lastStart; pixel += 8, ++column) {
        // A change of scrolling cuts this cell short or draws it out.
        const Cell afterNext = line.cell(column + 2);
        if (afterNext.scroll != scroll)
            break;
        const bool pairs = (mode & Multicolour) && holdsPairs(mode, cell);
        const std::uint8_t high = pairs ? highBitsOfPairs(cell.pattern) : cell.pattern;
        foreground = foreground << 8 | high;
        canvas.foreground[pixel >> 3] = foreground >> scroll;
        if (painting) {
            const auto colour = [&](int value) { return octetOf(colourOf(value, mode, cell, registers)); };
            const std::uint8_t low = lowBitsOfPairs(cell.pattern);
            canvas.paint(pixel, pairs ? blend(high, blend(low, colour(3), colour(2)), blend(low, colour(1), colour(0)))
                                      : blend(high, colour(3), colour(0)));
        }
        cell = next;
        next = afterNext;
    }
    if (pixel > start)
        canvas.foreground[pixel >> 3] = foreground << (8 - scroll);
    return pixel;
}

void GraphicsLayer::runPixel(int pixel, const Registers& registers, const Line& line, Canvas& canvas) {
    followMode(pixel & 7, registers.mode());
    if ((pixel & 7) == line.cell(columnAt(pixel) + 1).scroll)
        load(line.cell(columnAt(pixel)));
    shift();
    canvas.foreground[pixel >> 3] |= (m_value >> 1) << (7 - (pixel & 7));
    canvas.colours[pixel] = colourOf(m_value, m_mode, m_cell, registers);
}

void GraphicsLayer::load(Cell cell) {
    m_cell = cell;
    m_pairStarts = true;
}

void GraphicsLayer::shift() {
    const bool pairs = holdsPairs(m_mode, m_cell);
    if (!pairs || !m_readsPairs)
        m_value = m_cell.pattern & 0x80 ? (pairs ? 2 : 3) : 0;
    else if (m_pairStarts)
        m_value = m_cell.pattern >> 6;
    m_cell.pattern <<= 1;
    m_pairStarts = !m_pairStarts;
}

/// On the 6569 the bits of $D011 rise two pixels sooner than they fall.
void GraphicsLayer::followMode(int pixelInCycle, std::uint8_t wanted) {
    if (pixelInCycle == 4) {
        m_mode = (m_mode & ~Multicolour) | wanted;
    } else if (pixelInCycle == 6) {
        m_mode = wanted;
    } else if (pixelInCycle == 7 && m_readsPairs != bool(m_mode & Multicolour)) {
        m_readsPairs = !m_readsPairs;
        m_pairStarts &= !m_readsPairs;
    }
}

} // namespace aula8::c64::vic
