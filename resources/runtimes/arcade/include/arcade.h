// Tiles, text, buttons and tones that are the same on the
// ZX Spectrum, the Amstrad CPC and the Commodore 64.
// Include this file before any text of your own.

#ifndef AULA8_ARCADE_H
#define AULA8_ARCADE_H

#ifdef __CC65__
#include <ascii_charmap.h> // The C64 numbers letters its own way.
#endif

// ---- The screen ----

// It is a grid of cells. Column 0, row 0 is at the top left.
// Whatever falls outside the grid is not drawn.
#define SCREEN_COLUMNS 16
#define SCREEN_ROWS    12

enum { BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE };

// Fills the screen and its border.
void clear_screen(unsigned char colour);

// A tile fills one cell. It is 8 bytes, one for each row of 8
// pixels, from the top. Its 1s are ink and its 0s are paper.
void draw_tile(unsigned char column, unsigned char row,
               const unsigned char *tile,
               unsigned char ink, unsigned char paper);

// Each character fills one cell. Spanish letters work too.
void draw_text(unsigned char column, unsigned char row,
               const char *text,
               unsigned char ink, unsigned char paper);

// Fills `digits` cells: 42 with 4 digits is 0042.
void draw_number(unsigned char column, unsigned char row,
                 unsigned int number, unsigned char digits,
                 unsigned char ink, unsigned char paper);

// ---- Time ----

// There are 50 frames in a second. Buttons are read, and tones
// are played, while the program waits here.
void wait_frames(unsigned int frames);

// ---- Buttons ----

// The joystick, the arrow keys, or Q, A, O, P and the space bar.
enum {
    BUTTON_UP = 1, BUTTON_DOWN = 2,
    BUTTON_LEFT = 4, BUTTON_RIGHT = 8,
    BUTTON_FIRE = 16, BUTTON_ANY = 31
};

// 1 if it was down when the last wait ended, or else 0.
unsigned char button_held(unsigned char button);

// 1 if it went down during the last wait, however briefly.
unsigned char button_pressed(unsigned char button);

// ---- Sound ----

// Pitches in hertz. Twice as many is an octave higher.
enum {
    NOTE_C = 262, NOTE_D = 294, NOTE_E = 330, NOTE_F = 349,
    NOTE_G = 392, NOTE_A = 440, NOTE_B = 494
};

// Starts a tone of 100 to 2000 hertz in place of the last one,
// and returns at once. A pitch of 0 is silence.
void play_tone(unsigned int hertz, unsigned char frames);

// ---- Chance ----

// A number from 0 to limit - 1. It depends on how many frames
// have been waited, so wait for a button before you start.
unsigned char random_below(unsigned char limit);

#endif
