/* The Amstrad CPC's firmware, from C. Most functions have the name of the entry that they call. */
#ifndef AULA8_CPC_H
#define AULA8_CPC_H

/* ---- The screen ---- */

/* Each line takes 80 bytes. The eight lines of a row of characters are 2048 bytes apart. */
#define SCREEN_ADDRESS(byte, line) ((unsigned char *)0xC000 + ((line) >> 3) * 80u + ((line) & 7) * 2048u + (byte))

enum {
    CPC_BLACK, CPC_BLUE, CPC_BRIGHT_BLUE, CPC_RED, CPC_MAGENTA, CPC_MAUVE, CPC_BRIGHT_RED, CPC_PURPLE,
    CPC_BRIGHT_MAGENTA, CPC_GREEN, CPC_CYAN, CPC_SKY_BLUE, CPC_YELLOW, CPC_WHITE, CPC_PASTEL_BLUE, CPC_ORANGE,
    CPC_PINK, CPC_PASTEL_MAGENTA, CPC_BRIGHT_GREEN, CPC_SEA_GREEN, CPC_BRIGHT_CYAN, CPC_LIME, CPC_PASTEL_GREEN,
    CPC_PASTEL_CYAN, CPC_BRIGHT_YELLOW, CPC_PASTEL_YELLOW, CPC_BRIGHT_WHITE
};

/* Clears the screen. Mode 0 is 160 x 200 with 16 inks, mode 1 is 320 x 200 with 4, and mode 2 is 640 x 200 with 2. */
void scr_set_mode(unsigned char mode);

/* An ink flashes between its two colours. Give the same one twice to keep it steady. */
void scr_set_ink(unsigned char ink, unsigned char colour, unsigned char other_colour);
void scr_set_border(unsigned char colour, unsigned char other_colour);

/* ---- Time ---- */

/* Waits until the beam next starts back to the top of the screen, which happens 50 times a second. */
void wait_frame(void);

/* A clock that counts 300 times a second. */
unsigned long kl_time_please(void);

/* ---- Text. printf and putchar write here too. ---- */

/* The top left corner is 1, 1. */
void txt_set_cursor(unsigned char column, unsigned char row);
void txt_set_pen(unsigned char ink);
void txt_set_paper(unsigned char ink);
void txt_clear_window(void);

/* Sends one of the CPC's own 256 characters, or obeys a control code. */
void txt_output(unsigned char code);

/* Gives a character from 240 to 255 a new shape: eight bytes, from the top, with a bit for each pixel. */
void txt_set_matrix(unsigned char code, const unsigned char *rows);

/* ---- Points and lines. In every mode x goes from 0 to 639, and y from 0 at the bottom to 399. ---- */

void gra_set_pen(unsigned char ink);
void gra_move_absolute(int x, int y);
void gra_plot_absolute(int x, int y);

/* Draws from the last point to this one. */
void gra_line_absolute(int x, int y);

/* The ink at a point. */
unsigned char gra_test_absolute(int x, int y);

/* ---- Keyboard and joystick ---- */

enum {
    KEY_UP = 0, KEY_RIGHT = 1, KEY_DOWN = 2, KEY_LEFT = 8, KEY_COPY = 9, KEY_RETURN = 18, KEY_SHIFT = 21,
    KEY_CONTROL = 23, KEY_SPACE = 47, KEY_ESC = 66, KEY_TAB = 68, KEY_DEL = 79,
    KEY_A = 69, KEY_B = 54, KEY_C = 62, KEY_D = 61, KEY_E = 58, KEY_F = 53, KEY_G = 52, KEY_H = 44, KEY_I = 35,
    KEY_J = 45, KEY_K = 37, KEY_L = 36, KEY_M = 38, KEY_N = 46, KEY_O = 34, KEY_P = 27, KEY_Q = 67, KEY_R = 50,
    KEY_S = 60, KEY_T = 51, KEY_U = 42, KEY_V = 55, KEY_W = 59, KEY_X = 63, KEY_Y = 43, KEY_Z = 71,
    KEY_0 = 32, KEY_1 = 64, KEY_2 = 65, KEY_3 = 57, KEY_4 = 56, KEY_5 = 49, KEY_6 = 48, KEY_7 = 41, KEY_8 = 40,
    KEY_9 = 33
};

enum { JOY_UP = 1, JOY_DOWN = 2, JOY_LEFT = 4, JOY_RIGHT = 8, JOY_FIRE = 16, JOY_FIRE2 = 32 };

/* 1 while the key is down, or else 0. */
unsigned char km_test_key(unsigned char key);

/* The JOY_ bits of all that is pressed. */
unsigned char km_get_joystick(void);

/* The next character that was typed, or 0 if there is none. getchar waits for one. */
unsigned char km_read_char(void);

/* ---- Sound ---- */

enum { SOUND_A = 1, SOUND_B = 2, SOUND_C = 4, SOUND_AT_ONCE = 128 };

struct sound {
    unsigned char channels;        /* SOUND_A, SOUND_B or SOUND_C; with SOUND_AT_ONCE, it cuts off what they play */
    unsigned char volume_envelope; /* 1 to 15, or 0 for none */
    unsigned char tone_envelope;
    unsigned int period;           /* 62500 / the frequency: 142 is the A at 440 Hz; 0 for noise alone */
    unsigned char noise;           /* 1 to 31, or 0 for none */
    unsigned char volume;          /* 0 to 15 */
    int duration;                  /* in hundredths of a second; 0 for the length of the volume envelope */
};

/* Plays a sound after those that are waiting, while the program goes on. It gives 0 if four are waiting already. */
unsigned char sound_queue(const struct sound *sound);

/* An envelope is a count of sections, up to 5, and three bytes for each: steps, size of a step, hundredths per step. */
void sound_ampl_envelope(unsigned char number, const unsigned char *envelope);
void sound_tone_envelope(unsigned char number, const unsigned char *envelope);

/* Silences everything. */
void sound_reset(void);

#endif
