#include <c64.h>
#include <conio.h>

#define WAIT waitvsync()
#define PAINT cputcxy(8, 12, x & 2 ? 'a' : 'b')
#include "game.h"

void main(void) {
    cputcxy(2, 1, 'a'); /* @first */
    cputcxy(3, 1, 'b'); /* @second */
    play();             /* @play */
    laps = 0;
}
