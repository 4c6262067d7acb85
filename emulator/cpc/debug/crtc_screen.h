#pragma once

#include "emulator/cpc/crtc/crtc.h"
#include "emulator/debug/probe/screen_map.h"

namespace aula8::cpc {

/// The screen that the CRTC's registers describe, as if they held for the whole frame.
class CrtcScreen final : public ScreenMap {
public:
    CrtcScreen(const Crtc& crtc, int mode);

    std::vector<AddressRange> ranges() const override;
    std::optional<Area> areaOf(std::uint16_t address) const override;
    std::optional<std::uint16_t> addressAt(int x, int y) const override;
    int pixelWidth() const override { return m_mode == 2 ? 1 : m_mode == 1 ? 2 : 4; }

    PixelSource sourceOf(int x, int y) const;

private:
    int m_mode;
    int m_start; ///< In characters of two bytes.
    int m_columns;
    int m_rows;
    int m_linesPerRow;
    int m_left;
    int m_top;
};

} // namespace aula8::cpc
