/* Inline assembly that reads its arguments from the stack, beside library code that must get them too. */

#include <stdio.h>
#include <string.h>

int thousand = 1000, seven = 7, large = -30000;
long million = 1000000;

unsigned difference;
int quotient, left_over, order, same;
long long_quotient, product;
char text[32];

void subtract(unsigned char small, unsigned big) {
    __asm
        ld      e, 4 (ix)
        ld      d, #0
        ld      l, 5 (ix)
        ld      h, 6 (ix)
        or      a
        sbc     hl, de
        ld      (_difference), hl
    __endasm;
}

void main(void) {
    subtract(seven, thousand);
    quotient = thousand / seven;
    left_over = thousand % seven;
    long_quotient = million / seven;
    product = (long)large * thousand;
    sprintf(text, "%d %ld %s", quotient, long_quotient, "ok");
    same = strcmp(text, "142 142857 ok") == 0;
    order = strcmp("apple", "pear") < 0;
}
