#include <spectrum.h>
#include <stdlib.h>
#include <string.h>

/* A system variable. The ROM takes the border's colour from its paper bits whenever it beeps. */
#define BORDCR 23624

unsigned char zx_text_attribute = INK_BLACK | PAPER_WHITE;

void zx_border(unsigned char colour) {
    colour &= 7;
    outp(0xFE, colour);
    bpoke(BORDCR, (bpeek(BORDCR) & ~PAPER_WHITE) | colour << 3);
}

void zx_colour(unsigned char attribute) {
    zx_text_attribute = attribute;
    memset((void *)0x5800, attribute, 768);
}
