#pragma once

#include "emulator/core/program.h"

#include <map>

/// Disc images (.dsk), standard and extended, with AMSDOS's data or system format. All of it throws EmulatorError.
namespace aula8::cpc {

/// By amsdosName(). A file that is read has the padding of its last 128-byte record.
using DiscFiles = std::map<std::string, Bytes>;

/// A standard image in data format.
Bytes writeDisc(const DiscFiles& files);
DiscFiles readDisc(ByteView image);

/// The program to start: the disc's only binary, or the one called DISC.
Program programOnDisc(ByteView image);

} // namespace aula8::cpc
