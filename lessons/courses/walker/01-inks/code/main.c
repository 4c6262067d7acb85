#include <cpc.h>
@@ part includes
#include "art.h"
#include "scenery.h"
@@ end
@@ part variables
@@ end

@@ part set-up-screen
void set_up_screen(void)
{
    scr_set_border(CPC_BLACK,
                   CPC_BLACK);

@@ task
    @@en // >>> Choose mode 0, and give
    @@en // each ink its colour.
    @@es // >>> Elige el modo 0 y dale
    @@es // a cada tinta su color.

@@ answer
    scr_set_mode(0);
    for (int ink = 0; ink < 16; ink++) {
        scr_set_ink(ink, palette[ink], palette[ink]);
    }
@@ end
}
@@ end

@@ part main
void main(void)
{
    set_up_screen();
@@ part scenery
    paint_scenery();
    paint_inks();
@@ end

@@ part game-loop
    while (1) {
        wait_frame();
    }
@@ end
}
@@ end
