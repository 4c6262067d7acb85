#include "machine.h"

const unsigned char *arcade_tile;
unsigned char arcade_column, arcade_row;
unsigned char arcade_ink, arcade_paper;
unsigned char arcade_started;

void clear_screen(unsigned char colour)
{
    if (!arcade_started) arcade_set_up();
    arcade_started = 1;
    arcade_paper = colour & 7;
    arcade_clear();
}

void draw_tile(unsigned char column, unsigned char row,
               const unsigned char *tile,
               unsigned char ink, unsigned char paper)
{
    if (column >= SCREEN_COLUMNS || row >= SCREEN_ROWS) return;
    START_ONCE();
    arcade_column = column;
    arcade_row = row;
    arcade_tile = tile;
    arcade_ink = ink & 7;
    arcade_paper = paper & 7;
    arcade_paint();
}
