// The Commodore 64, in its high-resolution bitmap mode. The pixels
// lie under the KERNAL and their colours under the chips, so the
// screen takes none of the program's memory.

#include <6502.h>
#include <c64.h>
#include <string.h>
#include "machine.h"

// It would read back from a port whatever was just written there.
#pragma optimize (off)

#define COLOURS ((unsigned char *)0xDC00)

// Bit 2 is 1 for the chips at 0xD000, and 0 to write under them.
#define MEMORY_MAP (*(unsigned char *)1)
#define CHIPS      4

// The darker red hardly shows on black.
const unsigned char arcade_colours[] = {
    COLOR_BLACK, COLOR_BLUE, COLOR_LIGHTRED, COLOR_PURPLE,
    COLOR_GREEN, COLOR_CYAN, COLOR_YELLOW, COLOR_WHITE
};

void arcade_set_up(void)
{
    VIC.ctrl1 = 0x27;   // A bitmap of 24 rows, not yet shown.
    VIC.addr = 0x78;    // Colours at 0x1C00, pixels at 0x2000,
    CIA2.pra &= 0xFC;   // both counted from 0xC000.
    SID.v1.pw = 0x800;  // A square wave,
    SID.v1.ad = 0;
    SID.v1.sr = 0xF0;   // held at full strength.
    SID.amp = 15;
}

// With ink and paper alike, the old pixels need no wiping.
void arcade_clear(void)
{
    unsigned char colour = arcade_colours[arcade_paper];

    SEI();
    MEMORY_MAP &= ~CHIPS;
    memset(COLOURS, colour * 0x11, 1000);
    MEMORY_MAP |= CHIPS;
    CLI();
    VIC.bordercolor = colour;
    VIC.ctrl1 = 0x37;
}

// The keys that are down on one line of the keyboard's grid.
static unsigned char keys_on(unsigned char line)
{
    CIA1.pra = ~(1 << line);
    return ~CIA1.prb;
}

static unsigned char read_keyboard(void)
{
    unsigned char buttons = 0;
    unsigned char arrows = keys_on(0);
    unsigned char shift = keys_on(1) & 0x80 | keys_on(6) & 0x10;

    if (arrows & 0x80) buttons |= shift ? BUTTON_UP : BUTTON_DOWN;
    if (arrows & 0x04) buttons |= shift ? BUTTON_LEFT : BUTTON_RIGHT;
    if (keys_on(7) & 0x40) buttons |= BUTTON_UP;    // Q
    if (keys_on(1) & 0x04) buttons |= BUTTON_DOWN;  // A
    if (keys_on(4) & 0x40) buttons |= BUTTON_LEFT;  // O
    if (keys_on(5) & 0x02) buttons |= BUTTON_RIGHT; // P
    if (keys_on(7) & 0x10) buttons |= BUTTON_FIRE;  // Space
    return buttons;
}

unsigned char arcade_next_frame(void)
{
    unsigned char buttons;

    // This bit is 1 from raster line 256 to the end of the frame.
    while (VIC.ctrl1 & 0x80) {}
    while (!(VIC.ctrl1 & 0x80)) {}

    // The joysticks share the keyboard's wires, and would pass for
    // keys. The KERNAL must not scan those wires meanwhile.
    SEI();
    CIA1.pra = 0xFF;
    buttons = ~(CIA1.prb & CIA1.pra) & BUTTON_ANY;
    CIA1.pra = 0;
    if (buttons == 0 && CIA1.prb != 0xFF) buttons = read_keyboard();
    CIA1.pra = 0x7F;
    CLI();
    return buttons;
}

// The SID counts in steps of 985,248 / 2^24 hertz: 17.03 to one.
void arcade_tone(unsigned int hertz)
{
    if (hertz != 0) SID.v1.freq = hertz * 17 + hertz / 32;
    SID.v1.ctrl = hertz == 0 ? 0x40 : 0x41;
}
