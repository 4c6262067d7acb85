#pragma once

#include "emulator/spectrum/models.h"
#include "emulator/spectrum/spectrum.h"

#include <QString>

namespace aula8::test {

/// Assembles with SDCC's assembler; " / " also ends a line. Throws std::runtime_error with what it printed.
Program assembleForSpectrum(const QString& source, std::uint16_t origin = 0x8000);

/// With the default ROMs.
std::unique_ptr<zx::Spectrum> makeSpectrum(zx::Variant variant = zx::Variant::Spectrum48);
std::unique_ptr<zx::Spectrum> startSpectrum(const QString& source, zx::Variant variant = zx::Variant::Spectrum48);

void runSpectrum(Machine& machine, int frames, FrameOutputs outputs = {});

/// 0,0 is the corner of the paper.
int spectrumPixel(const Machine& machine, int x, int y);

} // namespace aula8::test
