#include "app/inspectors/memory/text_encoding.h"

#include <string_view>

namespace aula8 {

QChar characterOf(std::uint8_t code, TextEncoding encoding) {
    constexpr QChar nothing(u'·');
    constexpr std::u16string_view fromAtSign = u"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑←";
    if (encoding == TextEncoding::Ascii)
        return code >= ' ' && code <= '~' ? QChar(code) : nothing;
    const bool isScreenCode = encoding == TextEncoding::ScreenCodes;
    const unsigned plain = isScreenCode ? code & 0x7FU : code; // Bit 7 of a screen code is reverse video.
    if (plain >= ' ' && plain < '@')
        return QChar(plain);
    if (!isScreenCode && code >= 0xC1 && code <= 0xDA)
        return QChar(code - 0x80);
    const unsigned letter = isScreenCode ? plain : plain - '@';
    return letter < fromAtSign.size() ? QChar(fromAtSign[letter]) : nothing;
}

int sourceCharacterOfPetscii(int code) {
    return code >= 0x41 && code <= 0x5A ? code + 0x20 : code >= 0xC1 && code <= 0xDA ? code - 0x80 : code;
}

} // namespace aula8
