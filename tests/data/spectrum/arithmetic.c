/* Every kind of product, quotient and remainder, for pairs that the test supplies. */
#include "pairs.h"

#define COUNT (sizeof pairs / sizeof pairs[0])
#define ALL_THREE(a, b) (*next++ = (a) * (b), *next++ = (a) / (b), *next++ = (a) % (b))

int results[COUNT * 18];
int *next = results;

void main(void) {
    for (unsigned char i = 0; i < COUNT; i++) {
        volatile int a = pairs[i][0], b = pairs[i][1];
        volatile unsigned ua = a, ub = b;
        volatile signed char sca = a, scb = b;
        volatile unsigned char uca = a, ucb = b;
        ALL_THREE(a, b);
        ALL_THREE(ua, ub);
        ALL_THREE(sca, scb);
        ALL_THREE(uca, ucb);
        ALL_THREE(sca, ucb);
        ALL_THREE(uca, scb);
    }
    while (1) {
    }
}
