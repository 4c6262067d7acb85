#pragma once

#include "emulator/core/program.h"

/// Files as AMSDOS, the CPC's disc system, stores them: 128 bytes of header, then the contents.
namespace aula8::cpc {

/// Eight letters and three for the ending, in capitals and padded with spaces, as headers and directories have it.
std::string amsdosName(std::string_view title, std::string_view ending);

/// True for a file with a sound header that says it is machine code.
bool isAmsdosBinary(ByteView file);

/// These two throw EmulatorError.
Bytes writeAmsdosBinary(const Program& program, std::string_view name);
Program readAmsdosBinary(ByteView file);

} // namespace aula8::cpc
