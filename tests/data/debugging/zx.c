#include <games.h>
#include <graphics.h>

char dot[] = {8, 1, 0xFF};

#define WAIT asm("halt")
#define PAINT putsprite(spr_xor, 64, 100, dot)
#include "game.h"

void main(void) {
    plot(16, 8); /* @first */
    plot(17, 8); /* @second */
    play();      /* @play */
    laps = 0;
}
