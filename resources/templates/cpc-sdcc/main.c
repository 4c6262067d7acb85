/* A fish swims about its tank. Steer it with the arrow keys or the joystick. */

#include <cpc.h>
#include <stdio.h>
#include <string.h>

#define WIDTH 8 /* In bytes. In mode 0 a byte is two pixels. */
#define HEIGHT 12
#define WATER_TOP 32

enum { WATER, TEXT, BODY, FINS };

/* The edge is all water, so that drawing the fish one step further on wipes out the old one. */
const unsigned char fish[HEIGHT][WIDTH] = {
    {0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00},
    {0x00, 0x00, 0x00, 0x44, 0x88, 0x00, 0x00, 0x00},
    {0x00, 0x00, 0x00, 0xCC, 0xCC, 0x00, 0x00, 0x00},
    {0x00, 0x88, 0x00, 0x0C, 0x0C, 0x08, 0x00, 0x00},
    {0x00, 0xCC, 0x04, 0x0C, 0x48, 0x0C, 0x00, 0x00},
    {0x00, 0xCC, 0x0C, 0x0C, 0x08, 0x0C, 0x08, 0x00},
    {0x00, 0xCC, 0x0C, 0x8C, 0x0C, 0x0C, 0x0C, 0x00},
    {0x00, 0xCC, 0x0C, 0xCC, 0x0C, 0x0C, 0x00, 0x00},
    {0x00, 0xCC, 0x04, 0x0C, 0x0C, 0x0C, 0x08, 0x00},
    {0x00, 0x88, 0x00, 0x0C, 0x0C, 0x08, 0x00, 0x00},
    {0x00, 0x00, 0x00, 0x44, 0x88, 0x00, 0x00, 0x00},
    {0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00}
};

unsigned char x = 10;
unsigned char y = 100;
signed char step_x = 1;
signed char step_y = 1;

void set_colour(unsigned char ink, unsigned char colour) {
    scr_set_ink(ink, colour, colour);
}

void paint_scenery(void) {
    scr_set_mode(0);
    scr_set_border(CPC_BLACK, CPC_BLACK);
    set_colour(WATER, CPC_BLUE);
    set_colour(TEXT, CPC_BRIGHT_WHITE);
    set_colour(BODY, CPC_ORANGE);
    set_colour(FINS, CPC_BRIGHT_YELLOW);

    txt_set_cursor(8, 2);
    printf("AULA8");
    gra_move_absolute(0, 400 - 2 * WATER_TOP);
    gra_line_absolute(639, 400 - 2 * WATER_TOP);
}

void choose_direction(void) {
    unsigned char joystick = km_get_joystick();

    if (km_test_key(KEY_RIGHT) || (joystick & JOY_RIGHT)) step_x = 1;
    if (km_test_key(KEY_LEFT) || (joystick & JOY_LEFT)) step_x = -1;
    if (km_test_key(KEY_DOWN) || (joystick & JOY_DOWN)) step_y = 1;
    if (km_test_key(KEY_UP) || (joystick & JOY_UP)) step_y = -1;

    if (x == 0) step_x = 1;
    if (x == 80 - WIDTH) step_x = -1;
    if (y == WATER_TOP) step_y = 1;
    if (y == 200 - HEIGHT) step_y = -1;
}

void draw_fish(void) {
    for (unsigned char row = 0; row < HEIGHT; row++)
        memcpy(SCREEN_ADDRESS(x, y + row), fish[row], WIDTH);
}

void main(void) {
    paint_scenery();

    while (1) {
        choose_direction();
        x += step_x;
        y += step_y;
        wait_frame();
        wait_frame();
        draw_fish();
    }
}
