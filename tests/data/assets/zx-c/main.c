#include "art.h"

unsigned char sum;
unsigned char x = 25;

void main(void) {
    unsigned char i;
    for (i = 0; i < 2; i++) {
        sum += boat[i] + birds[i][i] + circuit[i][i] + maze[i][i];
        sum += ghost[i][i] + ghost_mask[i] + rooms[i][i][i] + blank[i];
    }
}
