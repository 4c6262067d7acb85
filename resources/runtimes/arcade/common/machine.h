// What each machine's folder provides. Arguments travel in these
// variables, so the assembly suits any compiler's way of calling.

#include <arcade.h>

extern const unsigned char *arcade_tile;
extern unsigned char arcade_column, arcade_row;
extern unsigned char arcade_ink, arcade_paper;

// Called once, before any of the others.
void arcade_set_up(void);

// Fills screen and border with arcade_paper.
void arcade_clear(void);

// Draws arcade_tile, each of its pixels two wide and two high.
void arcade_paint(void);

// Waits for the next frame, and gives the buttons that are down.
unsigned char arcade_next_frame(void);

// The tone lasts until the next call. 0 is silence.
void arcade_tone(unsigned int hertz);

// ---- Shared by the files in common/ ----

extern unsigned char arcade_started;
#define START_ONCE() if (!arcade_started) clear_screen(BLACK)
