#pragma once

#include <QChar>

namespace aula8 {

enum class TextEncoding { Ascii, Petscii, ScreenCodes };

/// As the machine shows it at power-on; a middle dot for control codes and graphics.
QChar characterOf(std::uint8_t code, TextEncoding encoding);

/// cc65 and ca65 turn a source's small letters into PETSCII's plain ones, and its capitals into the shifted ones.
int sourceCharacterOfPetscii(int code);

} // namespace aula8
