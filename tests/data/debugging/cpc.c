#include <cpc.h>
#include <string.h>

#define WAIT wait_frame()
#define PAINT memset(SCREEN_ADDRESS(8, 100), x, 20)
#include "game.h"

void main(void) {
    gra_plot_absolute(16, 383); /* @first */
    gra_plot_absolute(18, 383); /* @second */
    play();                     /* @play */
    laps = 0;
}
