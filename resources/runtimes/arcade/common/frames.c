// All that goes by the frame: buttons, tones and chance.

#include "machine.h"

#define LOWEST_TONE  100
#define HIGHEST_TONE 2000

static unsigned char held, pressed;
static unsigned char tone_frames;
static unsigned int chance = 1;

// Marsaglia's xorshift: it visits every 16-bit number but 0.
static void shuffle(void)
{
    chance ^= chance << 7;
    chance ^= chance >> 9;
    chance ^= chance << 8;
}

void wait_frames(unsigned int frames)
{
    unsigned char before;

    START_ONCE();
    pressed = 0;
    for (; frames > 0; --frames) {
        before = held;
        held = arcade_next_frame();
        pressed |= held & ~before;
        if (tone_frames > 0 && --tone_frames == 0) arcade_tone(0);
        shuffle();
    }
}

unsigned char button_held(unsigned char button)
{
    return (held & button) != 0;
}

unsigned char button_pressed(unsigned char button)
{
    return (pressed & button) != 0;
}

void play_tone(unsigned int hertz, unsigned char frames)
{
    START_ONCE();
    if (hertz == 0 || frames == 0) hertz = 0;
    else if (hertz < LOWEST_TONE) hertz = LOWEST_TONE;
    else if (hertz > HIGHEST_TONE) hertz = HIGHEST_TONE;
    tone_frames = frames;
    arcade_tone(hertz);
}

unsigned char random_below(unsigned char limit)
{
    // After one shuffle, the low bits still follow from the last
    // number's, and some pairs of column and row would be rare.
    shuffle();
    shuffle();
    return limit == 0 ? 0 : chance % limit;
}
