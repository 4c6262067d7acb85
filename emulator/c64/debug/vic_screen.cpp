#include "emulator/c64/debug/vic_screen.h"

namespace aula8::c64 {
namespace {

constexpr int characterRows = 25;
constexpr int cellCount = vic::columns * characterRows;
constexpr std::uint16_t colourRamAddress = 0xd800;
constexpr int usualScrollY = 3;

} // namespace

VicScreen::VicScreen(const vic::Registers& registers, int videoBank)
    : m_registers(registers), m_bankStart(videoBank << 14) {}

std::vector<AddressRange> VicScreen::ranges() const {
    std::vector<AddressRange> ranges{{cpuAddress(m_registers.matrixBase()), cellCount}, {colourRamAddress, cellCount}};
    if (isBitmap())
        ranges.insert(ranges.begin(), {cpuAddress(m_registers.bitmapBase()), 8 * cellCount});
    return ranges;
}

Area VicScreen::areaOfCell(int cell) const {
    return {cell % vic::columns * 8 + m_registers.scrollX(),
            cell / vic::columns * 8 + m_registers.scrollY() - usualScrollY, 8, 8};
}

std::optional<int> VicScreen::cellAt(int x, int y) const {
    x -= areaOfCell(0).x;
    y -= areaOfCell(0).y;
    if (x < 0 || x >= vic::columns * 8 || y < 0 || y >= characterRows * 8)
        return std::nullopt;
    return y / 8 * vic::columns + x / 8;
}

std::optional<Area> VicScreen::areaOf(std::uint16_t address) const {
    if (const unsigned offset = address - cpuAddress(m_registers.bitmapBase()); isBitmap() && offset < 8 * cellCount) {
        const Area cell = areaOfCell(static_cast<int>(offset / 8));
        return Area{cell.x, cell.y + static_cast<int>(offset % 8), 8, 1};
    }
    for (const std::uint16_t first : {cpuAddress(m_registers.matrixBase()), colourRamAddress})
        if (AddressRange{first, cellCount}.contains(address))
            return areaOfCell(address - first);
    return std::nullopt;
}

std::optional<std::uint16_t> VicScreen::addressAt(int x, int y) const {
    const std::optional<int> cell = cellAt(x, y);
    if (!cell)
        return std::nullopt;
    return cpuAddress(isBitmap() ? m_registers.bitmapBase() + *cell * 8 + y - areaOfCell(*cell).y
                                 : m_registers.matrixBase() + *cell);
}

Area VicScreen::window() const {
    const bool wide = m_registers.allColumns();
    const bool tall = m_registers.allRows();
    return {wide ? 0 : 7, tall ? 0 : 4, wide ? 320 : 304, tall ? 200 : 192};
}

VicScreen::Pixel VicScreen::pixelAt(int x, int y, const Memory& memory) const {
    using enum PixelPart::Role;
    const std::optional<int> cell = cellAt(x, y);
    if (!cell)
        return {{.parts = {{Colour, {vicAddress + vic::BackgroundColour}}}}};
    const Area area = areaOfCell(*cell);
    const unsigned codeAddress = m_registers.matrixBase() + *cell;
    const int code = *memory.video(codeAddress) & (m_registers.mode() & vic::ExtendedColour ? 0x3f : 0xff);
    const unsigned patternAddress =
        (isBitmap() ? m_registers.bitmapBase() + *cell * 8 : m_registers.characterBase() + code * 8) + y - area.y;

    const bool multicolour = (m_registers.mode() & vic::Multicolour) && (isBitmap() || memory.colours[*cell] & 8);
    const int column = multicolour ? (x - area.x) & 6 : x - area.x;
    const std::uint8_t mask = (multicolour ? 0xc0 : 0x80) >> column;
    const bool isForeground = *memory.video(patternAddress) & 0x80 >> column;
    const PixelPart colour{Colour, {static_cast<std::uint16_t>(colourRamAddress + *cell)}};
    if (isBitmap())
        return {{PixelSource::Kind::Bitmap,
                 {area.x, y, 8, 1},
                 0,
                 {{Bitmap, {cpuAddress(patternAddress)}, mask}, {Colour, {cpuAddress(codeAddress)}}, colour}},
                isForeground};

    PixelSource source{PixelSource::Kind::Character, area, 0, {{Character, {cpuAddress(codeAddress)}}, colour}};
    if (!memory.isVideoRom(patternAddress))
        source.parts.push_back({Pattern, {cpuAddress(patternAddress)}, mask});
    return {source, isForeground};
}

} // namespace aula8::c64
