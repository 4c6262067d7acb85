/* A ball near the top is erased, and drawn again only after some slow work. Q leaves the work out. */
#include <games.h>
#include <stdio.h>

char ball[] = {8, 8, 0x3C, 0x7E, 0xDF, 0xBF, 0xFF, 0xFF, 0x7E, 0x3C};
volatile int work;
int amount = 250;

void main(void) {
    putsprite(SPR_XOR, 120, 12, ball);
    while (1) {
        asm("halt");
        putsprite(SPR_XOR, 120, 12, ball); /* ERASE */
        for (work = 0; work < amount; work++) {}
        putsprite(SPR_XOR, 120, 12, ball); /* DRAW */
        if (getk() == 'q')
            amount = 0;
    }
}
