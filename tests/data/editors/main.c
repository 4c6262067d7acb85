/* A car drives to the right until a tyre or the edge of the circuit stops it. */
#include <games.h>
#include "art.h"

#define CELL 10
#define START_COLUMN 6
#define START_ROW 4

unsigned char car_column;

void main(void)
{
    unsigned char row, column;

    for (row = 0; row < ROWS; row++)
        for (column = 0; column < COLUMNS; column++)
            if (circuit[row][column])
                putsprite(spr_or, column * CELL, row * CELL, tyre);

    car_column = START_COLUMN;
    for (;;) {
        putsprite(spr_xor, car_column * CELL, START_ROW * CELL, car);
        do {
            __asm__("halt");
        } while (car_column + 1 == COLUMNS || circuit[START_ROW][car_column + 1]);
        putsprite(spr_xor, car_column * CELL, START_ROW * CELL, car);
        car_column++;
    }
}
