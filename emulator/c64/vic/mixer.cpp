#include "emulator/c64/vic/mixer.h"

#include <span>

namespace aula8::c64::vic {

void Hits::add(unsigned involved, int start, std::uint64_t pixels) {
    if (countsFrom > start)
        pixels &= ~std::uint64_t{0} >> std::min(countsFrom - start, 63);
    if (pixels == 0)
        return;
    sprites |= involved;
    firstPixel = std::min(firstPixel, start + std::countl_zero(pixels));
}

void Mixer::run(int from, int to, const Registers& registers, const Line& line, Output& output) {
    Strips strips;
    m_sprites.run(from, to, registers, line, strips);
    m_canvas.painting = output.row && line.borderEnd < to;

    if (m_canvas.painting || strips.count > 0 || to < pixelsPerLine) {
        runGraphics(from, to, strips, registers, line);
        mixSprites(strips, registers, output);
    } else { // The shift register's contents matter only to the rest of its line.
        m_graphics.endLine();
    }
    if (output.row)
        copyWithBorder(from, to, registers[BorderColour], line, output.row);
}

void Mixer::runGraphics(int from, int to, const Strips& strips, const Registers& registers, const Line& line) {
    m_canvas.foreground.fill(0);
    if (from >= firstShownPixel - 8 || to < pixelsPerLine)
        return m_graphics.run(from, to, registers, line, m_canvas);

    // Graphics are needed only where they can be seen or hit.
    int first = m_canvas.painting ? line.borderEnd : pixelsPerLine;
    int end = m_canvas.painting ? line.borderStart : 0;
    for (const Strip& strip : std::span(strips.items).first(strips.count)) {
        first = std::min(first, strip.start);
        end = std::max(end, strip.start + 64 - std::countr_zero(strip.opaque()));
    }
    m_graphics.runPartOfLine(first, end, registers, line, m_canvas);
}

void Mixer::mixSprites(const Strips& strips, const Registers& registers, Output& output) {
    for (int index = 0; index < strips.count; ++index) {
        const Strip& strip = strips.items[index];
        std::uint64_t visible = strip.opaque();
        for (const Strip& above : std::span(strips.items).first(index)) {
            const int distance = above.start - strip.start;
            if (std::abs(distance) >= 64)
                continue;
            const std::uint64_t covered = distance >= 0 ? above.opaque() >> distance : above.opaque() << -distance;
            output.betweenSprites.add(1U << strip.sprite | 1U << above.sprite, strip.start, covered & strip.opaque());
            visible &= ~covered;
        }
        const std::uint64_t foreground = m_canvas.foregroundFrom(strip.start);
        output.withGraphics.add(1U << strip.sprite, strip.start, foreground & strip.opaque());
        if (m_canvas.painting)
            paintStrip(strip, registers[SpriteBehind] >> strip.sprite & 1 ? visible & ~foreground : visible, registers);
    }
}

void Mixer::paintStrip(const Strip& strip, std::uint64_t visible, const Registers& registers) {
    const Octet own = octetOf(registers[SpriteColour + strip.sprite]);
    const Octet firstShared = octetOf(registers[SpriteSharedColour]);
    const Octet secondShared = octetOf(registers[SpriteSharedColour + 1]);
    for (int offset = 0; visible != 0; offset += 8, visible <<= 8) {
        const Octet colours =
            blend(strip.low >> (56 - offset), blend(strip.high >> (56 - offset), secondShared, firstShared), own);
        m_canvas.paint(strip.start + offset, blend(visible >> 56, colours, m_canvas.octetAt(strip.start + offset)));
    }
}

void Mixer::copyWithBorder(int from, int to, std::uint8_t borderColour, const Line& line, std::uint8_t* row) const {
    from = std::max(from, firstShownPixel);
    to = std::min(to, firstShownPixel + pictureWidth);
    if (from >= to)
        return;
    const int open = std::clamp<int>(line.borderEnd, from, to);
    const int closed = std::clamp<int>(line.borderStart, open, to);
    const auto inRow = [row](int pixel) { return row + (pixel - firstShownPixel); };
    std::fill(inRow(from), inRow(open), borderColour);
    std::copy(&m_canvas.colours[open], &m_canvas.colours[closed], inRow(open));
    std::fill(inRow(closed), inRow(to), borderColour);
}

} // namespace aula8::c64::vic
