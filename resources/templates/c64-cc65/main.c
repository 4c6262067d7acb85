/* A flying saucer. Steer it with the joystick in port 2. */

#include <c64.h>
#include <conio.h>
#include <joystick.h>
#include <peekpoke.h>
#include <string.h>

#define SPRITE_POINTER 0x07F8
#define SPRITE_MEMORY 0x0340 /* The tape's buffer, which is free. */
#define BELOW_VIEW 251       /* The first raster line of the bottom border. */

/* 21 rows of three bytes. */
const unsigned char saucer[] = {
    0x00, 0x00, 0x00,
    0x00, 0x00, 0x00,
    0x00, 0x00, 0x00,
    0x00, 0x18, 0x00,
    0x00, 0x7E, 0x00,
    0x00, 0xCF, 0x00,
    0x01, 0x9F, 0x80,
    0x01, 0xBF, 0x80,
    0x01, 0xFF, 0x80,
    0x0E, 0x00, 0x70,
    0x3F, 0xFF, 0xFC,
    0x7F, 0xFF, 0xFE,
    0xE7, 0x3C, 0xE7,
    0x7F, 0xFF, 0xFE,
    0x1F, 0xFF, 0xF8,
    0x03, 0xFF, 0xC0,
    0x02, 0x00, 0x40,
    0x04, 0x00, 0x20,
    0x0E, 0x00, 0x70,
    0x00, 0x00, 0x00,
    0x00, 0x00, 0x00
};

int x = 172;
int y = 140;

void wait_for_frame(void) {
    while (VIC.rasterline >= BELOW_VIEW) {}
    while (VIC.rasterline < BELOW_VIEW) {}
}

void steer(void) {
    unsigned char stick = joy_read(JOY_2);

    if (JOY_UP(stick) && y > 50) y--;
    if (JOY_DOWN(stick) && y < 229) y++;
    if (JOY_LEFT(stick) && x > 24) x--;
    if (JOY_RIGHT(stick) && x < 320) x++;
}

void main(void) {
    bordercolor(COLOR_BLUE);
    bgcolor(COLOR_BLACK);
    textcolor(COLOR_WHITE);
    clrscr();
    cputsxy(2, 1, "Aula8      Joystick 2");
    joy_install(joy_static_stddrv);

    memcpy((void*)SPRITE_MEMORY, saucer, sizeof saucer);
    POKE(SPRITE_POINTER, SPRITE_MEMORY / 64); /* Pointers count blocks of 64 bytes. */
    VIC.spr0_color = COLOR_YELLOW;
    VIC.spr_ena = 1;

    while (1) {
        VIC.spr0_x = x;
        VIC.spr_hi_x = x >> 8; /* X has a ninth bit, in a register of its own. */
        VIC.spr0_y = y;
        wait_for_frame();
        steer();
    }
}
