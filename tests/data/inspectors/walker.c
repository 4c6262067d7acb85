/* A mode 0 sprite that its own routine draws over scenery, and a map in rows of text. */
#include <cpc.h>

/* aula8: cpc-mode0 6x4 */
const unsigned char beetle[] = {
    0x40, 0x0C, 0x80, 0x00, 0xCC, 0x00, 0x04, 0xC0, 0x08, 0x40, 0x00, 0x80,
    0x00, 0x0C, 0x00, 0xC0, 0xCC, 0xC0, 0x04, 0xC0, 0x08, 0x80, 0x00, 0x40,
};

const char *const field[] = {"#####", "#  ##", "#   #", "#####"};
char seen;

void draw(const unsigned char *bytes, unsigned char x, unsigned char y) {
    for (unsigned char row = 0; row < 4; row++)
        for (unsigned char column = 0; column < 3; column++, bytes++)
            if (*bytes)
                SCREEN_ADDRESS(x, y + row)[column] = *bytes; /* HERE */
}

void main(void) {
    scr_set_mode(0);
    for (unsigned char y = 90; y < 110; y++)
        for (unsigned char x = 10; x < 40; x++)
            *SCREEN_ADDRESS(x, y) = 0x30;
    draw(beetle + 12, 20, 100);
    while (1) {
        seen = field[1][3]; /* READ */
        wait_frame();
    }
}
