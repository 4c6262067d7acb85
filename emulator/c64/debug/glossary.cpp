#include "emulator/c64/debug/glossary.h"

#include "emulator/core/message.h"

namespace aula8::c64 {

std::vector<GlossaryEntry> glossary() {
    std::vector<GlossaryEntry> entries = {
        {"R6510", AULA8_TRANSLATABLE("Emulator", "Chooses between ROM, RAM and the chips."), 0x0001},
        {"TIME", AULA8_TRANSLATABLE("Emulator", "A clock that counts 60 to the second, high byte first."), 0x00A0, 3},
        {"NDX", AULA8_TRANSLATABLE("Emulator", "How many typed keys are waiting."), 0x00C6},
        {"COLOR", AULA8_TRANSLATABLE("Emulator", "The colour that printing uses."), 0x0286},
        {"CINV", AULA8_TRANSLATABLE("Emulator", "The address of the interrupt routine."), 0x0314, 2},
        {"MSIGX", AULA8_TRANSLATABLE("Emulator", "A bit for each sprite: 1 adds 256 to its X."), 0xD010},
        {"SCROLY",
         AULA8_TRANSLATABLE("Emulator", "Screen mode and vertical scroll."),
         0xD011,
         1,
         {},
         {{0x07, AULA8_TRANSLATABLE("Emulator", "scroll")},
          {0x08, AULA8_TRANSLATABLE("Emulator", "25 rows")},
          {0x10, AULA8_TRANSLATABLE("Emulator", "screen on")},
          {0x20, AULA8_TRANSLATABLE("Emulator", "bitmap")},
          {0x80, AULA8_TRANSLATABLE("Emulator", "bit 8 of the raster line")}}},
        {"RASTER",
         AULA8_TRANSLATABLE("Emulator", "The line that the beam is on. Writing picks the line of an interrupt."),
         0xD012},
        {"SPENA", AULA8_TRANSLATABLE("Emulator", "A bit for each sprite: 1 switches it on."), 0xD015},
        {"SCROLX",
         AULA8_TRANSLATABLE("Emulator", "Screen mode and horizontal scroll."),
         0xD016,
         1,
         {},
         {{0x07, AULA8_TRANSLATABLE("Emulator", "scroll")},
          {0x08, AULA8_TRANSLATABLE("Emulator", "40 columns")},
          {0x10, AULA8_TRANSLATABLE("Emulator", "multicolour")}}},
        {"YXPAND", AULA8_TRANSLATABLE("Emulator", "A bit for each sprite: 1 doubles its height."), 0xD017},
        {"VMCSB",
         AULA8_TRANSLATABLE("Emulator", "Where the video chip finds the screen and the characters."),
         0xD018,
         1,
         {},
         {{0xF0, AULA8_TRANSLATABLE("Emulator", "screen, in steps of 1K")},
          {0x0E, AULA8_TRANSLATABLE("Emulator", "characters, in steps of 2K")}}},
        {"VICIRQ", AULA8_TRANSLATABLE("Emulator", "What caused a video interrupt. Writing a 1 clears it."), 0xD019},
        {"IRQMSK", AULA8_TRANSLATABLE("Emulator", "Which video interrupts are on. Bit 0 is the raster line."), 0xD01A},
        {"SPBGPR", AULA8_TRANSLATABLE("Emulator", "A bit for each sprite: 1 puts it behind the scenery."), 0xD01B},
        {"SPMC", AULA8_TRANSLATABLE("Emulator", "A bit for each sprite: 1 makes it multicolour."), 0xD01C},
        {"XXPAND", AULA8_TRANSLATABLE("Emulator", "A bit for each sprite: 1 doubles its width."), 0xD01D},
        {"SPSPCL", AULA8_TRANSLATABLE("Emulator", "A bit for each sprite that hit another. Reading clears it."),
         0xD01E},
        {"SPBGCL", AULA8_TRANSLATABLE("Emulator", "A bit for each sprite that hit the scenery. Reading clears it."),
         0xD01F},
        {"EXTCOL", AULA8_TRANSLATABLE("Emulator", "The colour of the border."), 0xD020},
        {"BGCOL0", AULA8_TRANSLATABLE("Emulator", "The colour of the background."), 0xD021},
        {"BGCOL1", AULA8_TRANSLATABLE("Emulator", "A colour that multicolour characters share."), 0xD022},
        {"BGCOL2", AULA8_TRANSLATABLE("Emulator", "A colour that multicolour characters share."), 0xD023},
        {"SPMC0", AULA8_TRANSLATABLE("Emulator", "A colour that multicolour sprites share."), 0xD025},
        {"SPMC1", AULA8_TRANSLATABLE("Emulator", "A colour that multicolour sprites share."), 0xD026},
        {"SIGVOL",
         AULA8_TRANSLATABLE("Emulator", "The volume and the kind of filter."),
         0xD418,
         1,
         {},
         {{0x0F, AULA8_TRANSLATABLE("Emulator", "volume")}}},
        {"RANDOM", AULA8_TRANSLATABLE("Emulator", "The wave of voice 3. With noise, it is a random number."), 0xD41B},
        {"CIAPRA",
         AULA8_TRANSLATABLE("Emulator", "Joystick 2, and the keyboard. A 0 means pushed."),
         0xDC00,
         1,
         {},
         {{0x01, AULA8_TRANSLATABLE("Emulator", "up")},
          {0x02, AULA8_TRANSLATABLE("Emulator", "down")},
          {0x04, AULA8_TRANSLATABLE("Emulator", "left")},
          {0x08, AULA8_TRANSLATABLE("Emulator", "right")},
          {0x10, AULA8_TRANSLATABLE("Emulator", "fire")}}},
        {"CIAPRB",
         AULA8_TRANSLATABLE("Emulator", "Joystick 1, and the keyboard. A 0 means pushed."),
         0xDC01,
         1,
         {},
         {{0x01, AULA8_TRANSLATABLE("Emulator", "up")},
          {0x02, AULA8_TRANSLATABLE("Emulator", "down")},
          {0x04, AULA8_TRANSLATABLE("Emulator", "left")},
          {0x08, AULA8_TRANSLATABLE("Emulator", "right")},
          {0x10, AULA8_TRANSLATABLE("Emulator", "fire")}}},
        {"CIAICR", AULA8_TRANSLATABLE("Emulator", "Controls the timer's interrupt."), 0xDC0D},
        {"CI2PRA",
         AULA8_TRANSLATABLE("Emulator", "Bits 0 and 1 choose the 16K that the video chip sees: 3 is the lowest."),
         0xDD00},
        {"CHROUT", AULA8_TRANSLATABLE("Emulator", "A call that prints a character."), 0xFFD2, 3},
        {"GETIN", AULA8_TRANSLATABLE("Emulator", "A call that gives the next key typed, if any."), 0xFFE4, 3},
    };
    for (int sprite = 0; sprite < 8; ++sprite) {
        const std::string number = std::to_string(sprite);
        entries.push_back({"SP" + number + "PTR",
                           AULA8_TRANSLATABLE("Emulator", "The address of this sprite's picture, divided by 64."),
                           std::uint16_t(0x07F8 + sprite)});
        entries.push_back({"SP" + number + "X",
                           AULA8_TRANSLATABLE("Emulator", "This sprite's X. The border ends at 24."),
                           std::uint16_t(0xD000 + 2 * sprite)});
        entries.push_back({"SP" + number + "Y",
                           AULA8_TRANSLATABLE("Emulator", "This sprite's Y. The border ends at 50."),
                           std::uint16_t(0xD001 + 2 * sprite)});
        entries.push_back({"SP" + number + "COL", AULA8_TRANSLATABLE("Emulator", "This sprite's colour."),
                           std::uint16_t(0xD027 + sprite)});
    }
    for (int voice = 0; voice < 3; ++voice) {
        const std::string number = std::to_string(voice + 1);
        entries.push_back({"FREQ" + number,
                           AULA8_TRANSLATABLE("Emulator", "This voice's note. A bigger number is higher."),
                           std::uint16_t(0xD400 + 7 * voice), 2});
        entries.push_back({"PULSE" + number, AULA8_TRANSLATABLE("Emulator", "The width of this voice's pulse wave."),
                           std::uint16_t(0xD402 + 7 * voice), 2});
        entries.push_back({"VCREG" + number,
                           AULA8_TRANSLATABLE("Emulator", "This voice's wave. Bit 0 starts and ends a note."),
                           std::uint16_t(0xD404 + 7 * voice)});
        entries.push_back({"ATDCY" + number, AULA8_TRANSLATABLE("Emulator", "How fast a note rises, and then falls."),
                           std::uint16_t(0xD405 + 7 * voice)});
        entries.push_back({"SUREL" + number,
                           AULA8_TRANSLATABLE("Emulator", "How loud a note stays, and how fast it dies away."),
                           std::uint16_t(0xD406 + 7 * voice)});
    }
    return entries;
}

} // namespace aula8::c64
