/* A kite of two frames. Q draws it over stripes, and A erases the first one. */
#include <games.h>
#include <stdio.h>

char kite_up[] = {9, 6, 0x08, 0x00, 0x1C, 0x00, 0x36, 0x00, 0x63, 0x00, 0xC1, 0x80, 0x08, 0x00};
char kite_down[] = {9, 6, 0x08, 0x00, 0xC1, 0x80, 0x63, 0x00, 0x36, 0x00, 0x1C, 0x00, 0x08, 0x00};
char *kite[] = {kite_up, kite_down};
char spare[] = {8, 6, 0xF0, 0x90, 0x9F, 0xF1, 0x11, 0x1F};
unsigned char *screen = (unsigned char *)0x5000;
unsigned char *repeat_delay = (unsigned char *)23561;
unsigned char lives;
int i;

void main(void) {
    lives = 3; /* LIVES */
    *repeat_delay = 35;
    for (i = 0; i < 2048; i++)
        screen[i] = 0xAA;
    putsprite(SPR_XOR, 43, 50, kite[1]); /* HERE */
    while (getk() != 'q') {}
    while (getk() != 'a') {
        putsprite(SPR_OR, 101, 150, kite[0]);
        asm("halt");
    }
    putsprite(SPR_XOR, 43, 50, kite[1]);
    while (1) {}
}
