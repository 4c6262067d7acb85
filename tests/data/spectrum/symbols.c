#include "symbols.h"

struct car cars[CARS] = {{1, 2}, {-300, 200}};
static signed char tilt = -3;
const unsigned char grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
struct car *leader = cars;
long distance = -70000;
double ratio = 1.5;
int zeroed[2];

void lap(void) {
    static int laps;
    laps += tilt;
}

void main(void) {
    lap();
    lap();
    leader = &cars[1];
    while (1)
        paint();
}
