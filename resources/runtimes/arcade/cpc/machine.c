// The Amstrad CPC, in mode 0. A cell is 4 bytes by 16 lines, and
// the grid begins 8 bytes from the left and 4 lines from the top.

#include <cpc.h>
#include <string.h>
#include "machine.h"

static const unsigned char colours[] = {
    CPC_BLACK, CPC_BRIGHT_BLUE, CPC_BRIGHT_RED, CPC_BRIGHT_MAGENTA,
    CPC_BRIGHT_GREEN, CPC_BRIGHT_CYAN, CPC_BRIGHT_YELLOW,
    CPC_BRIGHT_WHITE
};

// The byte that has both of its pixels in each of those.
const unsigned char arcade_solid[] = {
    0x00, 0xC0, 0x0C, 0xCC, 0x30, 0xF0, 0x3C, 0xFC
};

void arcade_set_up(void)
{
    scr_set_mode(0);
    for (unsigned char ink = BLACK; ink <= WHITE; ink++)
        scr_set_ink(ink, colours[ink], colours[ink]);
}

void arcade_clear(void)
{
    scr_set_border(colours[arcade_paper], colours[arcade_paper]);
    memset((void *)0xC000, arcade_solid[arcade_paper], 0x4000);
}

// In the order of the buttons' bits, which is the joystick's too.
static const unsigned char letters[] = {
    KEY_Q, KEY_A, KEY_O, KEY_P, KEY_SPACE
};
static const unsigned char arrows[] = {
    KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_COPY
};

unsigned char arcade_next_frame(void)
{
    unsigned char buttons, button = BUTTON_UP;

    wait_frame();
    buttons = km_get_joystick();
    if (buttons & JOY_FIRE2) buttons |= BUTTON_FIRE;
    for (unsigned char key = 0; key < sizeof letters; key++) {
        if (km_test_key(letters[key]) || km_test_key(arrows[key]))
            buttons |= button;
        button <<= 1;
    }
    return buttons & BUTTON_ANY;
}

void arcade_tone(unsigned int hertz)
{
    // Channel B is the one that sounds in both ears.
    static struct sound tone = { SOUND_B | SOUND_AT_ONCE };

    tone.period = hertz == 0 ? 0 : (62500u + hertz / 2) / hertz;
    tone.volume = hertz == 0 ? 0 : 12;
    tone.duration = hertz == 0 ? 1 : 32767;
    sound_queue(&tone);
}
