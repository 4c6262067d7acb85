#include "emulator/cpc/debug/crtc_screen.h"

namespace aula8::cpc {
namespace {

constexpr int byteWidth = 8;
constexpr int characterWidth = 2 * byteWidth;
constexpr int charactersPerBlock = 0x400;
/// From the syncs to the paper, as the firmware sets the chip.
constexpr int usualCharactersAfterSync = 18;
constexpr int usualLinesAfterSync = 72;

std::uint16_t pageOfCharacter(int character) {
    return (character & 0x3000) << 2;
}

} // namespace

CrtcScreen::CrtcScreen(const Crtc& crtc, int mode) : m_mode(mode) {
    const auto& values = crtc.registers();
    m_start = values[Crtc::StartHigh] << 8 | values[Crtc::StartLow];
    m_columns = values[Crtc::Displayed];
    m_rows = values[Crtc::RowsDisplayed];
    m_linesPerRow = values[Crtc::LastLine] + 1;
    m_left = (values[Crtc::LastColumn] + 1 - values[Crtc::HsyncAt] - usualCharactersAfterSync) * characterWidth;
    m_top = (values[Crtc::LastRow] + 1 - values[Crtc::VsyncAt]) * m_linesPerRow + values[Crtc::ExtraLines] -
            usualLinesAfterSync;
}

std::vector<AddressRange> CrtcScreen::ranges() const {
    std::vector<AddressRange> pages{{pageOfCharacter(m_start), 0x4000}};
    if (const std::uint16_t last = pageOfCharacter(m_start + std::max(m_columns * m_rows - 1, 0));
        last != pages[0].first)
        pages.push_back({last, 0x4000});
    return pages;
}

std::optional<Area> CrtcScreen::areaOf(std::uint16_t address) const {
    const int line = address >> 11 & 7;
    for (int shown = ((address >> 1) - m_start) & (charactersPerBlock - 1);
         shown < m_columns * m_rows && line < m_linesPerRow; shown += charactersPerBlock)
        if (pageOfCharacter(m_start + shown) == (address & 0xC000))
            return Area{m_left + shown % m_columns * characterWidth + address % 2 * byteWidth,
                        m_top + shown / m_columns * m_linesPerRow + line, byteWidth, 1};
    return std::nullopt;
}

std::optional<std::uint16_t> CrtcScreen::addressAt(int x, int y) const {
    x -= m_left;
    y -= m_top;
    if (x < 0 || x >= m_columns * characterWidth || y < 0 || y >= m_rows * m_linesPerRow)
        return std::nullopt;
    const int character = m_start + y / m_linesPerRow * m_columns + x / characterWidth;
    return Crtc::addressOf(character, y % m_linesPerRow) + x / byteWidth % 2;
}

PixelSource CrtcScreen::sourceOf(int x, int y) const {
    const std::optional<std::uint16_t> address = addressAt(x, y);
    if (!address)
        return {};
    const int inByte = (x - m_left) % byteWidth;
    const int leftmostPixel = m_mode == 0 ? 0xAA : m_mode == 2 ? 0x80 : 0x88;
    return {
        .kind = PixelSource::Kind::Bitmap,
        .area = {x - inByte, y, byteWidth, 1},
        .parts = {
            {PixelPart::Role::Bitmap, {*address}, static_cast<std::uint8_t>(leftmostPixel >> inByte / pixelWidth())}}};
}

} // namespace aula8::cpc
