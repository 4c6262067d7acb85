#include "emulator/chips/ay/glossary.h"

#include "emulator/core/message.h"

namespace aula8::ay {

std::vector<GlossaryEntry> glossary() {
    std::vector<GlossaryEntry> entries = {
        {"NOISE", AULA8_TRANSLATABLE("Emulator", "The pitch of the noise."), 6, 1, "AY"},
        {"MIXER",
         AULA8_TRANSLATABLE("Emulator", "What each channel plays. A 0 switches it on."),
         7,
         1,
         "AY",
         {{0x07, AULA8_TRANSLATABLE("Emulator", "tones")}, {0x38, AULA8_TRANSLATABLE("Emulator", "noise")}}},
        {"ENV_PERIOD", AULA8_TRANSLATABLE("Emulator", "How slowly the volume envelope moves."), 11, 2, "AY"},
        {"ENV_SHAPE", AULA8_TRANSLATABLE("Emulator", "The shape of the volume envelope."), 13, 1, "AY"},
    };
    for (int channel = 0; channel < 3; ++channel) {
        const char letter = static_cast<char>('A' + channel);
        entries.push_back({std::string("TONE_") + letter,
                           AULA8_TRANSLATABLE("Emulator", "This channel's note. A bigger number is lower."),
                           std::uint16_t(2 * channel), 2, "AY"});
        entries.push_back({std::string("VOLUME_") + letter,
                           AULA8_TRANSLATABLE("Emulator", "This channel's volume, 0 to 15, or 16 for the envelope."),
                           std::uint16_t(8 + channel), 1, "AY"});
    }
    return entries;
}

} // namespace aula8::ay
