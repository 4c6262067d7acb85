#include "emulator/cpc/debug/glossary.h"

#include "emulator/chips/ay/glossary.h"
#include "emulator/core/message.h"

#include <algorithm>

namespace aula8::cpc {

std::vector<GlossaryEntry> glossary() {
    std::vector<GlossaryEntry> entries = {
        {"INTERRUPT", AULA8_TRANSLATABLE("Emulator", "The CPU comes here 300 times a second."), 0x0038, 3},
        {"KM_READ_CHAR", AULA8_TRANSLATABLE("Emulator", "A call that gives the next key typed, if any."), 0xBB09, 3},
        {"KM_TEST_KEY", AULA8_TRANSLATABLE("Emulator", "A call that tells whether a key is down."), 0xBB1E, 3},
        {"KM_GET_JOYSTICK", AULA8_TRANSLATABLE("Emulator", "A call that reads the joysticks."), 0xBB24, 3},
        {"TXT_OUTPUT", AULA8_TRANSLATABLE("Emulator", "A call that prints a character."), 0xBB5A, 3},
        {"TXT_SET_CURSOR", AULA8_TRANSLATABLE("Emulator", "A call that moves the print position."), 0xBB75, 3},
        {"TXT_SET_PEN", AULA8_TRANSLATABLE("Emulator", "A call that chooses the ink for text."), 0xBB90, 3},
        {"GRA_PLOT_ABSOLUTE", AULA8_TRANSLATABLE("Emulator", "A call that plots a point."), 0xBBEA, 3},
        {"GRA_LINE_ABSOLUTE", AULA8_TRANSLATABLE("Emulator", "A call that draws a line."), 0xBBF6, 3},
        {"SCR_SET_MODE", AULA8_TRANSLATABLE("Emulator", "A call that sets the screen mode."), 0xBC0E, 3},
        {"SCR_SET_INK", AULA8_TRANSLATABLE("Emulator", "A call that gives an ink its colour."), 0xBC32, 3},
        {"SCR_SET_BORDER", AULA8_TRANSLATABLE("Emulator", "A call that gives the border its colour."), 0xBC38, 3},
        {"SOUND_QUEUE", AULA8_TRANSLATABLE("Emulator", "A call that adds a note to a sound channel."), 0xBCAA, 3},
        {"KL_TIME_PLEASE", AULA8_TRANSLATABLE("Emulator", "A call that reads the clock."), 0xBD0D, 3},
        {"MC_WAIT_FLYBACK", AULA8_TRANSLATABLE("Emulator", "A call that waits for the next frame."), 0xBD19, 3},
        {"MODE", AULA8_TRANSLATABLE("Emulator", "The screen mode: 0 has 16 inks, 1 has 4, and 2 has 2."), 17, 1,
         "Gate array"},
        {"BORDER", AULA8_TRANSLATABLE("Emulator", "The colour of the border."), 16, 1, "Gate array"},
        {"R0", AULA8_TRANSLATABLE("Emulator", "The length of a line, in pairs of bytes, less 1."), 0, 1, "CRTC"},
        {"R1", AULA8_TRANSLATABLE("Emulator", "The width of the picture, in pairs of bytes."), 1, 1, "CRTC"},
        {"R2", AULA8_TRANSLATABLE("Emulator", "Moves the picture left or right."), 2, 1, "CRTC"},
        {"R4", AULA8_TRANSLATABLE("Emulator", "The height of a frame, in character rows, less 1."), 4, 1, "CRTC"},
        {"R6", AULA8_TRANSLATABLE("Emulator", "The height of the picture, in character rows."), 6, 1, "CRTC"},
        {"R7", AULA8_TRANSLATABLE("Emulator", "Moves the picture up or down."), 7, 1, "CRTC"},
        {"R9", AULA8_TRANSLATABLE("Emulator", "The lines in a character row, less 1."), 9, 1, "CRTC"},
        {"R12",
         AULA8_TRANSLATABLE("Emulator", "Where the screen starts: the high part."),
         12,
         1,
         "CRTC",
         {{0x30, AULA8_TRANSLATABLE("Emulator", "block of 16K")}}},
        {"R13", AULA8_TRANSLATABLE("Emulator", "Where the screen starts: the low part. Changing it scrolls."), 13, 1,
         "CRTC"},
        {"PORT_A", AULA8_TRANSLATABLE("Emulator", "Data for the sound chip, or from the keyboard."), 0, 1, "PPI"},
        {"PORT_B",
         AULA8_TRANSLATABLE("Emulator", "Signals that the program can read."),
         1,
         1,
         "PPI",
         {{0x01, AULA8_TRANSLATABLE("Emulator", "the beam is going back to the top")}}},
        {"PORT_C",
         AULA8_TRANSLATABLE("Emulator", "Controls the keyboard and the sound chip."),
         2,
         1,
         "PPI",
         {{0x0F, AULA8_TRANSLATABLE("Emulator", "keyboard row")}}},
    };
    for (std::uint16_t ink = 0; ink < 16; ++ink)
        entries.push_back({"INK" + std::to_string(ink), AULA8_TRANSLATABLE("Emulator", "The colour of this ink."), ink,
                           1, "Gate array"});
    std::ranges::copy(ay::glossary(), std::back_inserter(entries));
    return entries;
}

} // namespace aula8::cpc
