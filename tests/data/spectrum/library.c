/* Assembly that reads its arguments from the stack, beside every kind of library code, with interrupts on. */
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

volatile int thousand = 1000, seven = 7;
volatile long million = 1000000;
int difference, quotient, order, jumped, heap_sum, iy_after, finished;
long product, long_quotient, wide;
float root;
char text[40], moved[8] = "abcdef", digits[8], filled[8] = "abcdefg";
int numbers[] = {3, -1, 2};
jmp_buf place;

int subtract(int a, char b) {
    __asm
        ld l, 4 (ix)
        ld h, 5 (ix)
        ld e, 6 (ix)
        ld d, #0
        or a
        sbc hl, de
    __endasm;
}

int read_iy(void) __naked {
    asm("PUSH IY");
    asm("pop hl");
    asm("ret");
}

int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

void main(void) {
    int *block = malloc(2 * sizeof(int));
    block[0] = abs(-thousand);
    block[1] = strlen(moved);
    heap_sum = block[0] + block[1];
    difference = subtract(thousand, 58);
    quotient = thousand / seven;
    product = million * seven;
    long_quotient = million / seven;
    wide = (long)thousand * -thousand;
    root = sqrtf(2.25f * thousand * thousand);
    sprintf(text, "%d %ld %s %04X", -quotient, long_quotient, "ok", 0xBEE);
    order = strcmp(text, "-143") < 0;
    memmove(moved + 1, moved, 4);
    memset(filled, 'x', seven - 4);
    memset(filled + 4, 'y', seven - 6);
    memset(filled + 6, 'z', seven - 7);
    (strcpy)(digits, "x");
    itoa(-seven, digits + 1, 10);
    qsort(numbers, 3, sizeof(int), compare);
    jumped = setjmp(place);
    if (!jumped)
        longjmp(place, 5);
    iy_after = read_iy();
    finished = 1;
    while (1) {
    }
}
