/* The shape of a lesson's game: wait for the frame, erase, move, draw. */

#include <games.h>

#define BALLS 2

const char ball[] = { 8, 8, 0x3C, 0x7E, 0xFF, 0xFF, 0xFF, 0xFF, 0x7E, 0x3C };

int x[BALLS] = { 10, 200 }, y[BALLS] = { 20, 150 };
int dx[BALLS] = { 2, -1 }, dy[BALLS] = { 1, 2 };

void main(void)
{
    unsigned char i;

    for (i = 0; i < BALLS; i++)
        putsprite(spr_xor, x[i], y[i], ball);

    for (;;) {
        asm("halt");
        for (i = 0; i < BALLS; i++) {
            putsprite(spr_xor, x[i], y[i], ball);
            x[i] += dx[i];
            y[i] += dy[i];
            if (x[i] <= 0 || x[i] >= 248)
                dx[i] = -dx[i];
            if (y[i] <= 0 || y[i] >= 184)
                dy[i] = -dy[i];
            putsprite(spr_xor, x[i], y[i], ball);
        }
    }
}
