#include <arcade.h>

const unsigned char tile[] = {0x80, 0x41, 0x23, 0x17, 0x0F, 0xAA, 0x55, 0xFE};
unsigned char done;

/* Every pair of colours, every corner, and then what must not be drawn. */
void main(void)
{
    unsigned char column, row;

    clear_screen(RED);
    draw_tile(8, 8, tile, WHITE, BLACK);
    clear_screen(BLUE);
    for (row = 0; row < SCREEN_ROWS; ++row)
        for (column = 0; column < SCREEN_COLUMNS; ++column)
            if (row != 8)
                draw_tile(column, row, tile, column % 8, row % 8);
    draw_tile(SCREEN_COLUMNS, 0, tile, WHITE, BLACK);
    draw_tile(0, SCREEN_ROWS, tile, WHITE, BLACK);
    draw_tile(255, 255, tile, WHITE, BLACK);
    done = 1;
    while (1) wait_frames(1);
}
