/* A balloon drifts about the sky. Steer it with O, P, Q and A. */

#include <games.h>
#include <input.h>
#include <spectrum.h>
#include <stdio.h>

#define WIDTH 8
#define HEIGHT 12
#define SKY_TOP 40
#define SKY_BOTTOM 176

/* Its width, its height, and a byte for each row. */
unsigned char balloon[] = {
    8, 12,
    0x3C, /* ..####.. */
    0x5A, /* .#.##.#. */
    0xDB, /* ##.##.## */
    0xDB, /* ##.##.## */
    0xDB, /* ##.##.## */
    0x5A, /* .#.##.#. */
    0x7E, /* .######. */
    0x3C, /* ..####.. */
    0x24, /* ..#..#.. */
    0x24, /* ..#..#.. */
    0x3C, /* ..####.. */
    0x3C, /* ..####.. */
};

int x = 40;
int y = 100;
int step_x = 1;
int step_y = -1;

int is_down(char key) {
    return in_KeyPressed(in_LookupKey(key));
}

void paint_scenery(void) {
    unsigned char column;

    zx_border(INK_BLUE);
    zx_colour(INK_YELLOW | PAPER_BLUE | BRIGHT);
    for (column = 0; column < 32; column++) {
        *zx_cyx2aaddr(22, column) = PAPER_GREEN | BRIGHT;
        *zx_cyx2aaddr(23, column) = PAPER_GREEN;
    }
    printf("\x01\x20"); /* 32 characters to a row, with either compiler */
    printf("\n     AULA8      O P Q A");
}

void choose_direction(void) {
    if (is_down('p')) step_x = 1;
    if (is_down('o')) step_x = -1;
    if (is_down('a')) step_y = 1;
    if (is_down('q')) step_y = -1;

    if (x <= 0) step_x = 1;
    if (x >= 256 - WIDTH) step_x = -1;
    if (y <= SKY_TOP) step_y = 1;
    if (y >= SKY_BOTTOM - HEIGHT) step_y = -1;
}

void main(void) {
    paint_scenery();
    putsprite(spr_xor, x, y, balloon);

    while (1) {
        choose_direction();
        asm("halt");                       /* Wait for the next frame. */
        putsprite(spr_xor, x, y, balloon); /* Drawing it again erases it. */
        x += step_x;
        y += step_y;
        putsprite(spr_xor, x, y, balloon);
    }
}
