#include <arcade.h>

const unsigned char tile[] = {1, 2, 3, 4, 5, 6, 7, 8};
unsigned char held, rolls[6], first_rolls[3];
unsigned int frames, presses;

/* A frame of a busy game. Fire plays the A at 440 Hz for half a second. */
void main(void)
{
    unsigned char n;

    for (n = 0; n < 3; ++n) first_rolls[n] = random_below(200);
    for (n = 0; n < 240; ++n) ++rolls[random_below(6)];
    while (1) {
        wait_frames(1);
        ++frames;
        held = 0;
        for (n = BUTTON_UP; n <= BUTTON_FIRE; n *= 2)
            if (button_held(n)) held |= n;
        if (button_pressed(BUTTON_FIRE)) {
            play_tone(NOTE_A, 25);
            wait_frames(30);
            presses += button_pressed(BUTTON_UP);
        }
        for (n = 0; n < 10; ++n) draw_tile(n, n, tile, WHITE, BLUE);
    }
}
